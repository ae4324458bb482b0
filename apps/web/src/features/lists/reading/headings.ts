import type { ListGame } from '../list.ts';
import { readCell, readsAsClue, said, wordCount } from './cell.ts';
import { headerOf } from './header.ts';
import { DATED, isFirstPart, isNumberedPart, startsCount } from './parts.ts';
import type { Row } from './reading.ts';
import { isExported } from './rows.ts';

const TITLE: Record<ListGame, RegExp> = {
  word: /\b(?:words|spellings?|vocab|vocabulary|homework|list|exported|generated)\b/i,
  proverb: /\b(?:proverbs|sayings|idioms|phrases|homework|exported|generated)\b|\blist$/i,
};
const PLURAL = /[^aisu'’]s$/i;
/** Where a pupil fills in a worksheet. */
export const FORM_FIELD = /^(?:name|date)(?::| ?__)/i;
export const MAX_HEADINGS = 8;

const firstCell = (row: Row): string => readCell(said(row)[0] ?? '');

/** Whether text says of itself that it is a title: "Week 3 spellings", "Fruit:", "# Fruit". */
export function soundsLikeTitle(text: string, game: ListGame): boolean {
  if (/^#+ |:$|^(?:name|date): /i.test(text) || DATED.test(text) || isNumberedPart(text))
    return true;
  return TITLE[game].test(text) && (game === 'proverb' || wordCount(text) > 1);
}

export function most(rows: readonly Row[], test: (row: Row) => boolean): boolean {
  return rows.length >= 2 && rows.filter(test).length > rows.length * 0.7;
}

/** 0 for "cat", 1 for "Cat" and 2 for "CAT". */
function capitals(row: Row): number {
  const text = firstCell(row);
  if (!/^\p{Lu}/u.test(text)) return 0;
  return /\p{Ll}/u.test(text) ? 1 : 2;
}

/** A test of whether a row has more capitals than most of these. */
export function outranks(others: readonly Row[]): (row: Row) => boolean {
  const least = [1, 2].find((level) => most(others, (other) => capitals(other) < level));
  return (row) => least !== undefined && capitals(row) >= least;
}

/** A capital may be a name's or a phone's: "Farm animals" names a topic, "Ice cream" does not. */
function namesTopic(row: Row, below: readonly Row[]): boolean {
  const text = firstCell(row);
  const own = capitals(row);
  const opensBlock = (other: Row, at: number): boolean =>
    other.line > (below[at - 1]?.line ?? Infinity) + 1 && capitals(other) === own;
  if (/^(?:the|our|my|at|in|on|all) /i.test(text) || below.slice(0, -1).some(opensBlock)) {
    return true;
  }
  return PLURAL.test(text) && most(below, (other) => !PLURAL.test(firstCell(other)));
}

/** Whether a row near the top is unlike the rows of the list below it. */
function isTitle(row: Row, rest: readonly Row[], game: ListGame): boolean {
  // The headings further down say nothing of what an entry looks like.
  const below = rest.filter(({ text }) => !isNumberedPart(text));
  const [first = '', ...others] = said(row);
  if (row.marked || below.length === 0) return false;
  if (most(below, (other) => other.marked)) return true;
  if (row.text.startsWith('# ') || FORM_FIELD.test(row.text)) return true;
  if (soundsLikeTitle(first.trim(), game)) return true;
  if (others.length > 0) return false;
  const next = rest[0]?.text ?? '';
  if (capitals(row) > 0 && (isFirstPart(next) || startsCount(next))) return true;

  const isSpacedOut = rest.slice(1).every((other, at) => other.line > (rest[at] as Row).line + 1);
  const standsApart = (rest[0] as Row).line > row.line + 1 && !isSpacedOut;
  const isOnlyCell = most(below, (other) => said(other).length > 1);
  const size = (other: Row): number => wordCount(firstCell(other));
  if (game === 'word' && outranks(below)(row)) {
    if (standsApart || isOnlyCell || namesTopic(row, below)) return true;
  }
  const isOddSize =
    game === 'word'
      ? size(row) > 1 && !/^\S+[,;]/.test(first) && most(below, (other) => size(other) === 1)
      : size(row) <= 2 && most(below, (other) => size(other) > 2);
  return [standsApart, isOddSize, isOnlyCell].filter(Boolean).length >= 2;
}

/** Whether "ask, question, answer" is only more of the words that follow it. */
function isRun(row: Row, below: readonly Row[]): boolean {
  const [, ...rest] = said(row);
  const isTyped = row.text.includes(', ') || (rest.length > 1 && row.text.includes(','));
  const isWord = (cell: string): boolean => !readsAsClue(cell) && !/[\d?]/.test(cell);
  return (
    isTyped &&
    rest.every((cell) => /^\s*\p{Ll}/u.test(cell)) &&
    below.every(({ cells }) => cells.every(isWord))
  );
}

/** Whether a lone label is one of the list, as in "word, work, worm" or "spelling, maths, art". */
function blendsIn(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  if (!next) return true;
  if (said(row).length > 1 || row.text.endsWith(':') || next.marked) return false;
  if (capitals(row) > capitals(next)) return false;
  const text = firstCell(row).toLowerCase();
  const alike = below
    .map((other) => firstCell(other).toLowerCase())
    .filter((word) => word.startsWith(text.slice(0, 3)) || word.endsWith(text.slice(-2)));
  return alike.length >= below.length / 2 || (capitals(row) === 0 && !/(?:word|s)$/.test(text));
}

function countThroughHeader(rows: readonly Row[], game: ListGame): number {
  const sample = rows.slice(0, 200);
  let titles = 0;
  while (titles < MAX_HEADINGS - 1) {
    const row = sample[titles];
    if (!row || headerOf(row) || !isTitle(row, sample.slice(titles + 1), game)) break;
    titles++;
  }

  const at = sample.slice(0, MAX_HEADINGS).findIndex(headerOf);
  const row = sample[at];
  const header = row && headerOf(row);
  if (!header || row.marked) return titles;
  if (header.sure || game === 'proverb') return at + 1;

  // Labels that may be entries head a list only where a header would stand.
  const below = sample.slice(at + 1);
  const isLabelled = at <= 1 && capitals(row) > capitals(below[0] ?? row);
  const isAbove = (other: Row): boolean =>
    said(other).length === 1 && (wordCount(other.text) > 1 || header.width > 1);
  const isAtTop = isLabelled || sample.slice(titles, at).every(isAbove);
  return isAtTop && !isRun(row, below) && !blendsIn(row, below) ? at + 1 : titles;
}

/** How many rows at the top are a title, a header, or the "Week 1" under a header. */
export function countHeadings(rows: readonly Row[], game: ListGame): number {
  const count = countThroughHeader(rows, game);
  const next = rows[count];
  const opensPart = next !== undefined && !isExported(next) && isNumberedPart(next.text);
  return opensPart && count > 0 && count < MAX_HEADINGS ? count + 1 : count;
}
