import type { ListGame } from '../list.ts';
import { unmarked, wordCount } from './cell.ts';
import { headerOf } from './header.ts';
import { MAX_HEADINGS, soundsLikeTitle } from './headings.ts';
import { isNumberedPart } from './parts.ts';
import type { Separator } from './reading.ts';
import { DASH, splitRows } from './rows.ts';

const sampleOf = (lines: readonly string[]): string[] =>
  lines
    .filter(Boolean)
    .slice(0, 200)
    .map((line) => line.slice(0, 1000));

/** In order of trust, where two have as many votes. */
const MARKS: readonly [Separator, RegExp][] = [
  ['tab', /\t/],
  ['equals', /=/],
  ['bar', /\|/],
  ['semicolon', /;/],
  ['dash', DASH],
  ['comma', /,/],
];

/** A comma or semicolon that no writer put there: it has no space after it, or follows a quote. */
const TIGHT = { comma: /(?:" ?,|, "|,(?! |\d{3}\b))/, semicolon: /(?:" ?;|; "|;(?! ))/ };

/** A line without its number, and without what its quotes hold. */
const bare = (line: string): string => unmarked(line).replace(/"[^"]*(?:"|$)/g, '""');

function separatorOfHeader(lines: readonly string[]): Separator | undefined {
  const top = lines.slice(0, MAX_HEADINGS);
  return MARKS.map(([separator]) => separator).find((separator) =>
    splitRows(top, separator).some((row) => typeof headerOf(row)?.clueColumn === 'number'),
  );
}

/** Words hold no punctuation, so the first mark on a line is the one that ends its word. */
function separatorOfWords(lines: readonly string[]): Separator {
  const votes = lines.map((line) => {
    const places = MARKS.map(([, mark]) => line.search(mark)).map((at) => (at < 0 ? Infinity : at));
    const first = Math.min(...places);
    return first === Infinity ? -1 : places.indexOf(first);
  });
  const counts = MARKS.map((_, at) => votes.filter((vote) => vote === at).length);
  const most = Math.max(...counts);
  if (most === 0) return 'none';
  const [winner] = MARKS[counts.indexOf(most)] as [Separator, RegExp];
  // Splitting at dashes takes in equals signs too, so it suits a list that mixes them.
  const isMixed =
    winner === 'equals' && lines.some((line) => !line.includes('=') && DASH.test(line));
  return isMixed ? 'dash' : winner;
}

/** Whether a comma has only lost its space: the sentence goes on, as in "Easy come,easy go". */
function runsOn(line: string): boolean {
  const [, start] = /^([^,"]+)(?:,\p{Ll}[^,"]*)+$/u.exec(line) ?? [];
  return start !== undefined && (/^\p{Lu}/u.test(start) || wordCount(start) <= 4);
}

/** Proverbs hold commas, dashes and semicolons, which part cells only where that is a habit. */
function separatorOfProverbs(lines: readonly string[]): Separator {
  const count = (mark: RegExp): number => lines.filter((line) => mark.test(line)).length;
  const isHabit = (mark: RegExp, least: number): boolean =>
    count(mark) >= least && count(mark) > lines.length / 2;
  if (isHabit(/\t/, 1)) return 'tab';
  if (isHabit(TIGHT.semicolon, 2) || isHabit(/"" ?;/, 1)) return 'semicolon';
  const isProse = lines.filter(runsOn).length > count(TIGHT.comma) / 2;
  if ((isHabit(TIGHT.comma, 2) && !isProse) || isHabit(/^"" ?,|,""$/, 1)) return 'comma';
  if (count(/\t/) > 0) return 'tab';
  if (count(/ = /) > 0) return 'equals';
  if (count(/\|/) > 0) return 'bar';
  if (isHabit(DASH, 2)) return 'dash';
  // A clue begins afresh, where the second half of a proverb has no capital.
  return isHabit(/; \p{Lu}/u, 3) ? 'semicolon' : 'none';
}

export function findSeparator(lines: readonly string[], game: ListGame): Separator {
  const filled = sampleOf(lines);
  // The rest of a cell that has a line break in its quotes has no vote.
  const starts = splitRows(filled, 'comma').map((row) => row.text);
  const listed = starts.filter((line, at) =>
    at > 2 ? !isNumberedPart(line) : !soundsLikeTitle(line, game),
  );
  // A title's own punctuation says nothing of the list below it.
  const voters = (listed.length > 0 ? listed : starts).map(bare);
  return (
    separatorOfHeader(filled) ?? (game === 'word' ? separatorOfWords : separatorOfProverbs)(voters)
  );
}

/** Whether the spaced commas of proverbs can be told from the commas between their cells. */
export function hasProse(lines: readonly string[], separator: Separator, game: ListGame): boolean {
  if (game !== 'proverb' || (separator !== 'comma' && separator !== 'semicolon')) return false;
  const filled = sampleOf(lines);
  const unspaced = separator === 'comma' ? /,(?! )/ : /;(?! )/;
  return filled.filter((line) => unspaced.test(bare(line))).length > filled.length / 2;
}
