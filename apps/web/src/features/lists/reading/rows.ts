import Papa from 'papaparse';
import { unmarked } from './cell.ts';
import { isMarked } from './lines.ts';
import type { Row, Separator } from './reading.ts';

/** The character that parts cells. No line holds the one given for `'none'`. */
export const DELIMITERS: Record<Exclude<Separator, 'dash'>, string> = {
  none: '\f',
  tab: '\t',
  equals: '=',
  bar: '|',
  comma: ',',
  semicolon: ';',
  space: ' ',
};

export const DASH = / -+ |: | ?[–—] ?|(\p{L})- (?!and |or )/u;
/** People who type their clues mix their marks. */
const TYPED_MARK = new RegExp(`${DASH.source}|[=\\t]`, 'u');
/** A quote that is not closed within this many lines is only a quote. */
const MAX_ROW_LINES = 8;
/** Stands in for a comma or semicolon that belongs to a sentence. No line holds one. */
const PROSE_MARK = '\v';

/** The cells of one row; `'open'` if it ends inside quotes; `undefined` if its quotes are prose. */
function quotedCells(text: string, delimiter: string): string[] | 'open' | undefined {
  // The parser sees an opening quote only right after a delimiter, and people put a space there.
  const quotedCell = new RegExp(`(^|[${delimiter}]) ?("[^"]*(?:""[^"]*)*)`, 'g');
  const snug = text.replace(quotedCell, '$1$2');
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
  if (errors.length === 0) return data.length === 1 ? data[0] : undefined;
  return errors.every(({ code }) => code === 'MissingQuotes') ? 'open' : undefined;
}

function dashCells(text: string): string[] {
  const found = TYPED_MARK.exec(text);
  const parts = found
    ? [text.slice(0, found.index) + (found[1] ?? ''), text.slice(found.index + found[0].length)]
    : [text];
  return parts.map((part) => part.replace(/^"([^"]*)"$/, '$1'));
}

/** The cells of the row that begins at a line, and how many lines it takes. */
function cellsAt(lines: readonly string[], at: number, delimiter: string): [string[], number] {
  // Before a tab, a number is a column of its own, and the header has one to match.
  const line = lines[at] as string;
  const first = delimiter === '\t' ? line : unmarked(line);
  for (let count = 1; first.includes('"') && count <= MAX_ROW_LINES; count++) {
    const cells = quotedCells([first, ...lines.slice(at + 1, at + count)].join('\n'), delimiter);
    if (cells === undefined) break;
    if (cells !== 'open') return [cells, count];
  }
  return [first.split(delimiter), 1];
}

/** Marks a delimiter before a space, unless it parts quoted cells, and the comma in "1,000". */
function markProse(line: string, delimiter: string): string {
  const candidate = new RegExp(`[${delimiter}](?= [^"])|,(?=\\d{3}\\b)`, 'g');
  return line.replace(candidate, (mark, at: number) => {
    const before = line.slice(Math.max(0, at - 2), at);
    const isProse = line[at + 1] === ' ' ? !/" ?$/.test(before) : /\d$/.test(before);
    return isProse ? PROSE_MARK : mark;
  });
}

/** A row with every cell in quotes was written by a program, and means what it says. */
export function isExported({ cells, text }: Row): boolean {
  return cells.length > 1 && /^".*"$/.test(text);
}

/**
 * Cuts lines into cells. With `keepProse`, a delimiter with a space after it is punctuation, as in
 * "Easy come, easy go,A clue".
 */
export function splitRows(
  lines: readonly string[],
  separator: Separator,
  keepProse = false,
): Row[] {
  const delimiter = separator === 'dash' ? '' : DELIMITERS[separator];
  const source = keepProse ? lines.map((line) => markProse(line, delimiter)) : lines;
  const rows: Row[] = [];

  for (let at = 0; at < lines.length; at++) {
    const text = lines[at] as string;
    if (!text) continue;
    const [found, count] = delimiter
      ? cellsAt(source, at, delimiter)
      : [dashCells(unmarked(text)), 1];
    const cells = found.map((cell) => cell.replaceAll(PROSE_MARK, delimiter));
    if (cells.some((cell) => cell.trim())) {
      rows.push({ line: at + 1, text, cells, marked: isMarked(text) });
    }
    at += count - 1;
  }
  return rows;
}
