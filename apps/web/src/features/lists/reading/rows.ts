import Papa from 'papaparse';
import type { ListGame } from '../list.ts';
import { FORM_LINE, LABEL, namedColumns, NUMBERED } from './headings.ts';
import type { Line, Row, Separator } from './reading.ts';
import { hasLetter, tidy } from './tidy.ts';

const DASH = /\s-+\s|-\s(?!and |or )|[–—]|:(?:\s|$|(?=\p{L}))/u;
/** Any of the marks of the separator `'dash'`. */
const ANY_MARK = new RegExp(`[=\t]|${DASH.source}`, 'u');
/** Signs between two words, other than those that words and sentences have of their own. */
const SIGNS = /[\p{L}\p{M}] ?(-*[^\p{L}\p{M}\p{N}\s'’ʼ.!?¿¡"“”«»()_&*-]+) ?\p{L}/u;
/** A cell in quotes, with the separator before it. */
const QUOTED = /(^|[,;\t=|]) *("[^"]*(?:""[^"]*)*")(?= *(?:[,;\t=|]|$))/gm;
const BRACKETED = /\((?:[^()"\t\n]|\([^()"\t\n]*\))*\)|\[[^[\]"\t\n]*\]/g;
export const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
};
/** A Unicode noncharacter takes the place of a delimiter that must not part its line. */
const STAND_IN = '\ufdd0';

/** An entry and its clue, parted at the first mark that is outside quotes and brackets. */
function splitOnce(body: string, mark?: RegExp): string[] {
  const hide = (text: string): string => 'x'.repeat(text.length);
  const outside = body.replace(/^"[^"]*(?:""[^"]*)*"/, hide).replace(BRACKETED, hide);
  const found = mark?.exec(outside);
  const cells = found
    ? [body.slice(0, found.index), body.slice(found.index + found[0].length)]
    : [body];
  return cells.map(
    (cell) => /^ *"([^"]*(?:""[^"]*)*)" *$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell,
  );
}

function parse(bodies: string[], delimiter: string): string[][] {
  const text = bodies.join('\n').replace(QUOTED, '$1$2');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors.length === 0 && data.length > 0) return data;
  // A stray quote would swallow every line after it.
  return bodies.flatMap((body) =>
    bodies.length > 1 ? parse([body], delimiter) : [body.split(delimiter)],
  );
}

/** Whether most lines have a space after each comma or semicolon, as typing has and a CSV has not. */
export const isTyped = (lines: readonly Line[]): boolean =>
  lines.filter(({ body }) => /[,;]\S/.test(body.replace(/"[^"]*"/g, '""'))).length <=
  lines.length / 2;

const isEven = (rows: readonly string[][]): boolean =>
  rows.every(({ length }) => length === rows[0]?.length);

/** How lines are parted into cells. */
interface Split {
  readonly separator: Separator;
  readonly mark: string;
  readonly exact: boolean;
}

function cellsOf(lines: readonly Line[], { separator, mark, exact }: Split): string[][] {
  const bodies = lines.map(({ body }) => body);
  const delimiter = DELIMITERS[separator];
  if (separator === 'space') {
    const gap = bodies.some((body) => /\S {2,}\S/.test(body)) ? / {2,}/ : / /;
    return bodies.map((body) => body.trim().split(gap));
  }
  if (separator === 'other') return bodies.map((body) => (mark ? body.split(mark) : [body]));
  const marks: Partial<Record<Separator, RegExp>> = { equals: /=/, dash: ANY_MARK };
  if (!delimiter) return bodies.map((body) => splitOnce(body.trim(), marks[separator]));
  if (exact) return parse(bodies, delimiter);
  // Two columns that were lined up by eye have any number of tabs between them.
  const isLinedUp = bodies.every((body) => body.split('\t').filter(hasLetter).length <= 2);
  // In a CSV, a comma with a space after it is part of the text, unless it follows a cell in quotes.
  const whole = isTyped(lines) ? BRACKETED : /(?:^|[,;])"[^"]*"[,;](?= )|[,;](?= [^"])/g;
  const prepare = (body: string): string =>
    (isLinedUp ? body.replace(/(\S)\t{2,}/g, '$1\t') : body)
      .replace(separator === 'comma' ? LABEL : /^\|/, '')
      .replace(/[,;]\S/.test(body) ? whole : BRACKETED, (text) =>
        /^[,;]?"/.test(text) ? text : text.replaceAll(delimiter, STAND_IN),
      );
  const prepared = bodies.map(prepare);
  const cells = parse(prepared, delimiter);
  const isUnchanged = prepared.every((body, at) => body === bodies[at]);
  if (whole === BRACKETED || isUnchanged || isEven(cells)) return cells;
  // If such commas are just those that short rows lack, they do part cells.
  const plain = parse(bodies, delimiter);
  return isEven(plain) ? plain : cells;
}

/** Whether a line among a table's rows was typed as the box asks: `entry = clue`. */
function isTypedPair(body: string, { separator, mark }: Split): boolean {
  const delimiter = separator === 'other' ? mark : DELIMITERS[separator];
  const [before = '', ...after] = body.split(delimiter || '\n');
  // A clue may have a comma, but a space then follows it.
  const isProse = after.every((part) => part.startsWith(' ') && /[,;]/.test(delimiter ?? ''));
  return !!delimiter && /^[^"'=][^"=]*=/.test(before.slice(0, 400)) && isProse;
}

/** Parts each line into cells. A row that has a line break in quotes takes several lines. */
export function splitRows(lines: Line[], split: Split): Row[] {
  const { separator } = split;
  let next = 0;
  return cellsOf(lines, split).flatMap((raw): Row | never[] => {
    const line = lines[next];
    next += raw.join('').split('\n').length;
    if (line && isTypedPair(line.body, split))
      return { ...line, cells: splitOnce(line.body, /=/).map(tidy), isPair: true };
    const cells = raw.map((cell) => tidy(cell.replaceAll(STAND_IN, DELIMITERS[separator] ?? '')));
    cells.length = cells.findLastIndex(Boolean) + 1;
    return line && cells.length > 0 ? { ...line, cells } : [];
  });
}

/**
 * The width of each of several tables that stand side by side, with any gap after it; or 0. They
 * are told by a header that repeats, or by an empty column between them.
 */
export function sideBySideWidth(rows: readonly Row[], header: Row | undefined): number {
  const width = Math.max(0, ...rows.slice(0, 200).map(({ cells }) => cells.length));
  const [from, label] = [header?.cells.findIndex(hasLetter) ?? 0, header?.cells.find(hasLetter)];
  const repeat = header?.cells.indexOf(label ?? '', from + 1) ?? -1;
  if (repeat - from > 1) return repeat - from;
  const isEmpty = (at: number): boolean => rows.every(({ cells }) => !cells[at]);
  const gap = [...Array(Math.min(width, 10)).keys()].find(isEmpty) ?? 0;
  return gap > 1 && (width + 1) % (gap + 1) === 0 ? gap + 1 : 0;
}

/** Puts tables that stand side by side one below another. */
export function stacked(rows: readonly Row[], width: number): Row[] {
  const tables: Row[][] = [];
  for (const row of rows) {
    for (let at = 0; at * width < row.cells.length; at++) {
      const cells = row.cells.slice(at * width, (at + 1) * width);
      cells.length = cells.findLastIndex(Boolean) + 1;
      const text = cells.join(', ');
      if (text) (tables[at] ??= []).push({ ...row, text, body: text, cells });
    }
  }
  return tables.flat();
}

/** The sign that most lines have between two words, such as the "#" of "koc#blanket"; or none. */
export function commonMark(lines: readonly Line[]): string {
  const marks = lines.slice(0, 200).map(({ body }) => SIGNS.exec(body.slice(0, 400))?.[1]);
  const isCommon = (mark?: string): boolean =>
    marks.filter((other) => other === mark).length > Math.max(1, marks.length / 2);
  return marks.find((mark) => mark && isCommon(mark)) ?? '';
}

/** How each separator looks. It is stricter for proverbs, which have commas and dashes of their own. */
const MARKS = [
  ['equals', { word: /=/, proverb: /=/ }],
  ['bar', { word: /\|/, proverb: /\|/ }],
  ['dash', { word: DASH, proverb: /(?:\s[-–—]|:)\s+\p{Lu}/u }],
  ['semicolon', { word: /;/, proverb: /;(?! )|"" ?;/ }],
  ['comma', { word: /,/, proverb: /,\p{Lu}|,$|"" ?,|, ?""$/u }],
  ['space', { word: /\S {3,}\p{L}/u, proverb: /\S {3,}\p{Lu}/u }],
] as const;
/** Marks that are asked about if every line would otherwise stay whole. */
const DOUBTS = {
  word: [['space', /^(?:\S+ +){3}\S/]],
  proverb: [
    ['dash', DASH],
    ['semicolon', /;/],
    ['comma', /,\p{L}|, \p{Lu}/u],
  ],
} as const;

/** A line votes for its tab, its spaced "=", or else the first mark on it. */
function votesOf(body: string, game: ListGame): Separator[] {
  if (/\p{L}.*\t+[^\s_]/u.test(body)) return ['tab'];
  if (body.includes(' = ')) return ['equals'];
  if (game === 'word' && LABEL.test(body)) return ['comma', 'dash'];
  const found = MARKS.filter(([, mark]) => mark[game].test(body));
  found.sort(([, a], [, b]) => body.search(a[game]) - body.search(b[game]));
  return [found[0]?.[0] ?? 'none'];
}

/** The separator with most votes, and after it any others that are worth asking about. */
export function likelySeparators(lines: readonly Line[], game: ListGame): Separator[] {
  // Punctuation in quotes, in brackets or in a title says nothing about the list's separator.
  const text = lines.slice(0, 200).map(({ body }) => body.slice(0, 400));
  const bare = text.join('\n').replace(QUOTED, '$1""').replace(BRACKETED, '').split('\n');
  const top = bare[0]?.split(/, ?/) ?? [];
  if (!namedColumns(top).includes(-1)) return ['comma'];
  const forms = bare.filter((body) => FORM_LINE.test(body));
  const isRareForm = (body: string): boolean =>
    forms.length <= bare.length / 2 && forms.includes(body);
  const sample = bare.filter(
    (body) => LABEL.test(body) || !(NUMBERED.test(body) || /:$/.test(body) || isRareForm(body)),
  );
  const votes = sample.flatMap((body) => votesOf(body, game));
  const count = (name: Separator): number => votes.filter((vote) => vote === name).length;
  const voted: Separator[] = votes
    .filter((vote) => vote !== 'none')
    .sort((a, b) => count(b) - count(a));
  const [first] = voted;
  const isOnMost = (mark: RegExp): boolean =>
    sample.filter((body) => mark.test(body)).length > sample.length / 2;
  const mark = commonMark(lines);
  const isOwnMark = mark !== '' && !/[,;:=|–—]/.test(mark);
  // A slash as often parts two spellings of one word, as in "grey/gray".
  if (isOwnMark && (!first || count(first) < sample.length / 2))
    return mark === '/' ? ['none', 'other'] : ['other', 'none'];
  if (!first)
    return ['none', ...DOUBTS[game].flatMap(([name, sign]) => (isOnMost(sign) ? name : []))];
  // Only 'dash' parts a list that mixes "=" with other marks.
  const isMixed = count('equals') > 0 && count('dash') + count('tab') > 0;
  if (game === 'word' && isMixed && !DELIMITERS[first]) voted.unshift('dash');
  const hasDashFirst = (body: string): boolean => DASH.test(body.split(' = ')[0] ?? '');
  if (game === 'word' && first === 'equals' && sample.some(hasDashFirst)) voted.push('dash');
  if (count(first) < count('none') / 2 && first !== 'tab' && first !== 'equals')
    voted.unshift('none');
  if (game === 'proverb' && first === 'dash') voted.push('none');
  // A table takes lines that were typed with "=" as they are, so there is nothing to ask.
  const isTable = DELIMITERS[first] && count(first) > count('equals');
  return [...new Set(voted)].filter((name) => !(isTable && name === 'equals'));
}
