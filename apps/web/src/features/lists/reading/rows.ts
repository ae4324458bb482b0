import Papa from 'papaparse';
import { hasLetter, tidy } from './cell.ts';
import { isHeader } from './headings.ts';
import type { Line, Row, Separator } from './reading.ts';

export const DASH = /\s-+\s|-\s(?!and |or )|[–—]|:(?:\s|$)/;
/** A cell in quotes, with the separator before it. */
export const QUOTED = /(^|[,;\t=|]) *("[^"]*(?:""[^"]*)*")(?= *(?:[,;\t=|]|$))/gm;
export const BRACKETED = /\((?:[^()"\t\n]|\([^()"\t\n]*\))*\)|\[[^[\]"\t\n]*\]/g;
export const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
};

// A mark that must not part its line is swapped for a Unicode noncharacter while the line is split.
const MARKS = ',;:=|-–—';
const FIRST_STAND_IN = 0xfdd0;
const shield = (text: string): string =>
  text.replace(/[-,;:=|–—]/g, (mark) => String.fromCharCode(FIRST_STAND_IN + MARKS.indexOf(mark)));
const unshield = (text: string): string =>
  text.replace(/[\ufdd0-\ufdd7]/g, (char) => MARKS.charAt(char.charCodeAt(0) - FIRST_STAND_IN));

function unquote(cell: string): string {
  const [, inside] = /^"([^"]*(?:""[^"]*)*)"$/.exec(cell.trim()) ?? [];
  return inside?.replaceAll('""', '"') ?? cell;
}

/** An entry and its clue, parted at the first of the marks that follows any quotes. */
function splitOnce(body: string, marks: RegExp[]): string[] {
  const quoted = /^"[^"]*(?:""[^"]*)*"/.exec(body)?.[0].length ?? 0;
  const rest = body.slice(quoted);
  const found = marks.map((mark) => mark.exec(rest)).find(Boolean);
  if (!found) return [unquote(body)];
  const at = quoted + found.index;
  return [body.slice(0, at), body.slice(at + found[0].length)].map(unquote);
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

/** Whether the delimiter mostly has no space after it, as a program writes it and prose does not. */
export function isTight(lines: readonly Line[], separator: Separator): boolean {
  const mark = separator === 'comma' ? /,\S/ : /;\S/;
  return (
    lines.filter(({ body }) => mark.test(body.replace(/"[^"]*"/g, '""'))).length > lines.length / 2
  );
}

function cellsOf(bodies: string[], separator: Separator, tight: boolean): string[][] {
  const delimiter = DELIMITERS[separator];
  if (separator === 'space') {
    const gap = bodies.some((body) => /\S {2,}\S/.test(body)) ? / {2,}/ : / /;
    return bodies.map((body) => body.trim().split(gap));
  }
  if (!delimiter) {
    const marks = separator === 'none' ? [] : [/=/, ...(separator === 'dash' ? [/\t/, DASH] : [])];
    return bodies.map((body) => splitOnce(body.trim(), marks));
  }
  // Two columns that were lined up by eye have any number of tabs between them.
  const isLinedUp = bodies.every((body) => body.split('\t').filter(hasLetter).length <= 2);
  const prepare = (body: string): string => {
    if (separator === 'tab') return isLinedUp ? body.replace(/(\S)\t{2,}/g, '$1\t') : body;
    if (separator === 'bar') return body.replace(/^ *\|/, '');
    return tight && !isHeader(body.split(delimiter), false)
      ? body.replace(/[,;](?= [^"])/g, shield)
      : body;
  };
  return parse(bodies.map(prepare), delimiter);
}

/** Parts each line into cells. A row that has a line break in quotes takes several lines. */
export function splitRows(
  lines: readonly Line[],
  separator: Separator,
  { tight, keepsBrackets }: { readonly tight: boolean; readonly keepsBrackets: boolean },
): Row[] {
  if (lines.length === 0) return [];
  const bodies = lines.map(({ body }) => (keepsBrackets ? body.replace(BRACKETED, shield) : body));
  let next = 0;
  return cellsOf(bodies, separator, tight).flatMap((raw) => {
    const line = lines[next];
    next += raw.join('').split('\n').length;
    const cells = raw.map((cell) => tidy(unshield(cell)));
    cells.length = cells.findLastIndex(Boolean) + 1;
    return line && cells.length > 0 ? { ...line, cells } : [];
  });
}
