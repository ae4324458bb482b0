import { isFiller, unmarked } from './cell.ts';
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
const BARE_NUMBER = /^\d+(?= \p{L})/u;
const CAPITAL = /^(?:[A-Z]|[IVX]{2,5})\. /;
/** A dash with no space after it, and the letter o that Word pastes for its hollow bullet. */
const BULLETS = [/^[-–*](?=\p{L})/u, /^o /];

/** A spreadsheet that was formatted to its far edge ends each line with thousands of empty cells. */
function withoutPadding(line: string): string {
  let end = line.length;
  while (end > 0 && ',;\t'.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end + MAX_COLUMNS);
}

/** Whether most of the lines that say anything, and at least two, show a pattern. */
function isHabit(lines: readonly string[], pattern: RegExp): boolean {
  const count = lines.filter((line) => line.search(pattern) >= 0).length;
  return count >= 2 && count > lines.filter(Boolean).length / 2;
}

/** Columns that were lined up with the space bar are parted as if by tabs. */
function withGapsAsTabs(lines: readonly string[]): readonly string[] {
  const gap = /(\p{L}) {3,}(?=[\p{L}\d])/gu;
  return isHabit(lines, gap) ? lines.map((line) => line.replace(gap, '$1\t')) : lines;
}

/** The lines of a text, with plain spaces. One that says nothing is left empty, in its place. */
export function splitLines(text: string): string[] {
  const lines = text.replace(INVISIBLE, '').replaceAll(END_OF_FILE, '').split(LINE_END);
  return withGapsAsTabs(lines)
    .map(withoutPadding)
    .map((line) => line.replace(/[^\S\t]+/g, ' ').replace(/^ | $/g, ''))
    .map((line) => (/^[\s,;]*$/.test(line) ? '' : line))
    .map((line) => (RULED_LINE.test(line) || SEPARATOR_HINT.test(line) ? '' : line));
}

/** Numbers count the lines if they go up in ones, or start at 1 and only slip now and then. */
function isCounted(lines: readonly string[]): boolean {
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line) ?? []).map(Number);
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] as number));
  const fits = (step: number): boolean => step === 1 || (numbers[0] === 1 && step <= 3);
  return isHabit(lines, BARE_NUMBER) && steps.every(fits);
}

/** "7 wonders", "-ing" and "A. Smith" are entries, unless most lines are marked in that way. */
export function withClearMarkers(lines: readonly string[]): string[] {
  const firstLetters = lines.flatMap((line) => CAPITAL.exec(line) ?? []).slice(0, 2);
  const isLettered = isHabit(lines, CAPITAL) && /^(?:A\. B|I\. II)\. $/.test(firstLetters.join(''));
  const bullet = isLettered ? CAPITAL : BULLETS.find((pattern) => isHabit(lines, pattern));
  const counted = isCounted(lines);
  const inColumns = isHabit(lines, /^\d+[.)] .+ \d+[.)] \p{L}/u);

  return lines.map((line) => {
    if (counted) return line.replace(BARE_NUMBER, '$&.');
    if (bullet) return line.replace(bullet, '- ');
    // A numbered list that has lost its line breaks, or the gaps between its columns.
    const isJoined = inColumns || /^1[.)] .+ 2[.)] /.test(line);
    return isJoined ? line.replace(/[,;]? (?=\d+[.)] )/g, '\t') : line;
  });
}

/** Drops tabs that only indent, or line up two columns. In a wider table they are empty cells. */
export function withSingleTabs(lines: readonly string[]): string[] {
  const rows = lines.map((line) => {
    const cells = line.split('\t');
    const start = Math.max(
      0,
      cells.findIndex((cell) => !isFiller(cell)),
    );
    return {
      lead: cells.slice(0, start),
      filled: cells.slice(start).filter((cell) => cell.trim()),
    };
  });
  const isOneColumn = rows.every(({ filled }) => filled.length < 2);
  if (isOneColumn) return lines.map((line) => line.replace(/^[\t ]+/, ''));
  if (rows.some(({ filled }) => filled.length > 2)) return [...lines];
  return rows.map(({ lead, filled }, at) =>
    filled.length === 2 ? [...lead, ...filled].join('\t') : (lines[at] as string),
  );
}

export function isMarked(line: string): boolean {
  return unmarked(line) !== line;
}
