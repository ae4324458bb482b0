import Papa from 'papaparse';
import { hasLetter, tidy } from './cell.ts';
import type { Line, Row, Separator } from './reading.ts';

export const DASH = /\s-+\s|-\s(?!and |or )|[–—]|:(?:\s|$)/;
/** A cell in quotes, with the separator before it. */
export const QUOTED = /(^|[,;\t=|]) *("[^"]*(?:""[^"]*)*")(?= *(?:[,;\t=|]|$))/gm;
export const BRACKETED = /\((?:[^()"\t\n]|\([^()"\t\n]*\))*\)|\[[^[\]"\t\n]*\]/g;
/** The label of a run of words, as in "Fruit: apple, pear". */
export const LABEL = /^\p{Lu}[^:,=\t]*: (?=[^\s,]+(?: [^\s,]+)?,[^:=\t]+$)/u;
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
