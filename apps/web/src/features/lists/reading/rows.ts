import Papa from 'papaparse';
import type { ListGame } from '../list.ts';
import { LABEL, namedColumns, NUMBERED } from './headings.ts';
import type { Line, Row, Separator } from './reading.ts';
import { hasLetter, tidy } from './tidy.ts';

const DASH = /\s-+\s|-\s(?!and |or )|[–—]|:(?:\s|$)/;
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

/** An entry and its clue, parted at the first of the marks that is outside quotes and brackets. */
function splitOnce(body: string, marks: RegExp[]): string[] {
  const hide = (text: string): string => 'x'.repeat(text.length);
  const outside = body.replace(/^"[^"]*(?:""[^"]*)*"/, hide).replace(BRACKETED, hide);
  const found = marks.map((mark) => mark.exec(outside)).find(Boolean);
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

function cellsOf(lines: readonly Line[], separator: Separator, exact: boolean): string[][] {
  const bodies = lines.map(({ body }) => body);
  const delimiter = DELIMITERS[separator];
  if (separator === 'space') {
    const gap = bodies.some((body) => /\S {2,}\S/.test(body)) ? / {2,}/ : / /;
    return bodies.map((body) => body.trim().split(gap));
  }
  const marks = separator === 'none' ? [] : [/=/, ...(separator === 'dash' ? [/\t/, DASH] : [])];
  if (!delimiter) return bodies.map((body) => splitOnce(body.trim(), marks));
  if (exact) return parse(bodies, delimiter);
  // Two columns that were lined up by eye have any number of tabs between them.
  const isLinedUp = bodies.every((body) => body.split('\t').filter(hasLetter).length <= 2);
  const whole = isTyped(lines) ? BRACKETED : /[,;](?= [^"])/g;
  const prepare = (body: string): string =>
    (isLinedUp ? body.replace(/(\S)\t{2,}/g, '$1\t') : body)
      .replace(separator === 'comma' ? LABEL : /^\|/, '')
      .replace(/[,;]\S/.test(body) ? whole : BRACKETED, (text) =>
        text.replaceAll(delimiter, STAND_IN),
      );
  return parse(bodies.map(prepare), delimiter);
}

/** Parts each line into cells. A row that has a line break in quotes takes several lines. */
export function splitRows(lines: Line[], separator: Separator, exact: boolean): Row[] {
  let next = 0;
  return cellsOf(lines, separator, exact).flatMap((raw) => {
    const line = lines[next];
    next += raw.join('').split('\n').length;
    const cells = raw.map((cell) => tidy(cell.replaceAll(STAND_IN, DELIMITERS[separator] ?? '')));
    cells.length = cells.findLastIndex(Boolean) + 1;
    return line && cells.length > 0 ? { ...line, cells } : [];
  });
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
  const sample = bare.filter(
    (body) => LABEL.test(body) || !(NUMBERED.test(body) || /:$/.test(body)),
  );
  const votes = sample.flatMap((body) => votesOf(body, game));
  const count = (name: Separator): number => votes.filter((vote) => vote === name).length;
  const voted: Separator[] = votes
    .filter((vote) => vote !== 'none')
    .sort((a, b) => count(b) - count(a));
  const [first] = voted;
  const isOnMost = (mark: RegExp): boolean =>
    sample.filter((body) => mark.test(body)).length > sample.length / 2;
  if (!first)
    return ['none', ...DOUBTS[game].flatMap(([name, mark]) => (isOnMost(mark) ? name : []))];
  // Only 'dash' parts a list that mixes "=" with other marks.
  if (game === 'word' && count('equals') && count('dash') + count('tab')) voted.unshift('dash');
  if (count(first) < count('none') / 2 && first !== 'tab' && first !== 'equals')
    voted.unshift('none');
  if (game === 'proverb' && first === 'dash') voted.push('none');
  return [...new Set(voted)];
}
