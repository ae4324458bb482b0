import { unmarked } from './cell.ts';
import { MAX_COLUMNS } from './reading.ts';

/** Marks that copying leaves behind and nobody can see: soft hyphens, zero widths, direction. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** Word writes a line break as a vertical tab. */
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const END_OF_FILE = String.fromCharCode(26);
/** An underline, a table's rule, or the fence round a block of text. */
const RULED_LINE = /^(?:[-=_*|:+ ]{3,}|```\w*)$/;
/** A first line that tells Excel the separator. */
const SEPARATOR_HINT = /^sep=[,;|\t]$/i;

/** A spreadsheet that was formatted to its far edge ends each line with thousands of empty cells. */
function withoutPadding(line: string): string {
  let end = line.length;
  while (end > 0 && ',;\t'.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end + MAX_COLUMNS);
}

/** The lines of a text, with plain spaces. One that says nothing is left empty, in its place. */
export function splitLines(text: string): string[] {
  return text
    .replace(INVISIBLE, '')
    .replaceAll(END_OF_FILE, '')
    .split(LINE_END)
    .map(withoutPadding)
    .map((line) => line.replace(/[^\S\t]+/g, ' ').replace(/^ | $/g, ''))
    .map((line) => (/^[\s,;]*$/.test(line) ? '' : line))
    .map((line) => (RULED_LINE.test(line) || SEPARATOR_HINT.test(line) ? '' : line));
}

/** "7 wonders" and "-ing" are entries, unless most lines are counted off or dashed in that way. */
export function withClearMarkers(lines: readonly string[]): string[] {
  const filled = lines.filter(Boolean);
  const isHabit = (count: number): boolean => count >= 2 && count > filled.length / 2;
  const numbers = filled.flatMap((line) => /^\d+(?= \p{L})/u.exec(line) ?? []).map(Number);
  const counted =
    isHabit(numbers.length) && numbers.every((number, at) => number === Number(numbers[0]) + at);
  const dashed = isHabit(filled.filter((line) => /^[-–*]\p{L}/u.test(line)).length);

  return lines.map((line) => {
    if (counted) return line.replace(/^(\d+)(?= \p{L})/u, '$1.');
    if (dashed) return line.replace(/^[-–*](?=\p{L})/u, '- ');
    // A numbered list that has lost its line breaks.
    return /^1[.)] .+ 2[.)] /.test(line) ? line.replace(/[,;]? \d+[.)] /g, '\t') : line;
  });
}

export function isMarked(line: string): boolean {
  return unmarked(line) !== line;
}
