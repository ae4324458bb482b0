import { MARKER, wordCount } from './cell.ts';
import type { Line } from './reading.ts';

/** Marks that nobody sees, and the code points that rows.ts keeps for itself. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufdd0-\ufdef]/g;
const END_OF_FILE = String.fromCharCode(26);
const LIGATURE = /[\ufb00-\ufb06]/g;
const RULE = /^[|: ]*[-=*]{3}[-=*|: ]*$/;
/** A code fence, Excel's "sep=;", or a line that Anki puts at the top of an export. */
const DIRECTIVE = /^(?:```|"?sep=.|#(?:separator|html|tags|columns|deck|notetype|\w+ column):)/;
const EMPHASIS = /(^|[\s|(,;])(\*{1,3}|_{1,2}|`)([^\s*_`](?:[^*_`]*[^\s*_`])?)\2(?=$|[\s|),;:.])/g;
export const HTML =
  /<\/?(?:(br|div|p|li)|[abiu]|em|strong|span|font|su[bp]|img|[ou]l)(?:[ /][^<>]*)?>|&#?\w{2,8};/gi;

/** Markers that could begin an entry. They count only in a list that starts with these two. */
const SERIES = [
  [/^\d{1,4} +(?=\D)/, '1 ', '2 '],
  [/^[A-Z]\. /, 'A. ', 'B. '],
  [/^[IVX]+\. /, 'I. ', 'II. '],
  [/^o\s/, 'o', 'o'],
  [/^-(?=\S)/, '-', '-'],
] as const;

export function linesOf(text: string): string[] {
  return text
    .replace(INVISIBLE, '')
    .replaceAll(END_OF_FILE, '')
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

function withoutHtml(text: string, entities: Map<string, string>): string {
  return text.replace(HTML, (found, isBreak) => {
    if (found.startsWith('<')) return isBreak ? ' ' : '';
    if (!entities.has(found)) {
      const { body } = new DOMParser().parseFromString(`.${found}`, 'text/html');
      entities.set(found, body.textContent.slice(1));
    }
    return entities.get(found) as string;
  });
}

/** Numbered items that share their lines, as on a worksheet in columns, each on its own and in order. */
function inNumberOrder(lines: Line[]): Line[] {
  const numberOf = ({ text }: Line): number => Number(/^\(?(\d{1,4})[.)\t]/.exec(text)?.[1]);
  const split = lines.flatMap((line) => {
    const items = numberOf(line) ? line.text.split(/\s(?=\(?\d{1,4}[.)]\s|\d{1,4}\t)/) : [];
    return items.length > 1 ? items.map((text) => ({ ...line, text: text.trim() })) : line;
  });
  const numbered = split.filter(numberOf);
  const numbers = new Set(numbered.map(numberOf));
  const isSeries = numbers.size === numbered.length && Math.max(...numbers) <= 3 * numbers.size;
  if (split.length === lines.length || !isSeries) return lines;
  numbered.sort((a, b) => numberOf(b) - numberOf(a));
  return split.map((line) => (numberOf(line) ? (numbered.pop() as Line) : line));
}

/** The lines that have something on them, as they were written. */
export function exactLines(texts: readonly string[]): Line[] {
  return texts.flatMap((text, at) => {
    const afterBlank = !texts[at - 1]?.trim();
    const line = { line: at + 1, text, body: text, marked: false, afterBlank, isHeading: false };
    return text.trim() ? line : [];
  });
}

/** The lines of a list as people write one, without numbers, bullets and markup. */
export function plainLines(texts: readonly string[], stripsHtml: boolean): Line[] {
  const listed = texts.map((text) =>
    RULE.test(text) || DIRECTIVE.test(text) ? '' : text.replace(/[^\S\t]/g, ' ').replace(/^ +/, ''),
  );
  const lines = inNumberOrder(exactLines(listed));
  const series = SERIES.find(([marker, first, second]) => {
    const found = lines.filter(({ text }) => marker.test(text) && !MARKER.test(text));
    const [one, two] = found.map(({ text }) => text);
    return found.length >= lines.length / 2 && one?.startsWith(first) && two?.startsWith(second);
  });
  const entities = new Map<string, string>();

  return lines.map((line) => {
    const { text, afterBlank } = line;
    const unmarked = text.replace(MARKER.test(text) ? MARKER : (series?.[0] ?? MARKER), '');
    const body = (stripsHtml ? withoutHtml(unmarked, entities) : unmarked)
      .replace(/^#+ /, '')
      .replace(EMPHASIS, '$1$3')
      .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'));
    const isHeading = /^#+ /.test(text) || (afterBlank && RULE.test(texts[line.line] ?? ''));
    return { ...line, body, marked: unmarked !== text, isHeading };
  });
}

/** Parts "Fruit: apple, pear" into a heading and a run of words, if every line with a colon is so. */
export function liftLabels(lines: Line[]): Line[] | undefined {
  const parted = lines.map((line) => {
    const [, label, run] = /^(\p{Lu}[^:,=\t]*): ([^:=\t]+)$/u.exec(line.body) ?? [];
    const words = run?.split(/, ?/) ?? [];
    const isRun = words.length > 1 && words.slice(0, -1).every((word) => wordCount(word) <= 2);
    if (!label || !run || !isRun) return /: \S/.test(line.body) ? [] : [line];
    return [
      { ...line, text: label, body: label, isHeading: true },
      { ...line, text: run, body: run },
    ];
  });
  const isLifted = parted.every(({ length }) => length > 0) && parted.flat().length > lines.length;
  return isLifted ? parted.flat() : undefined;
}
