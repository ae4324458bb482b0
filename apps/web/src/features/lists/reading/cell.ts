import { FORMULA } from '../csv.ts';
import type { Candidate } from './reading.ts';

/** Bullets, the private characters that Word's own bullets paste as included. */
const BULLET = '[•◦‣⁃∙·●○■□▪▫►▶➢➤→✓✔☐\\uf000-\\uf0ff]';
const NUMBER = '\\(?\\d{1,4}\\)|#?\\d{1,4}[.:](?!\\d)\\)?|\\d{1,4}(?: ?[-–—](?=\\s)|(?=\\t))';
const SPACED = '(?:[-–—*+]|\\(?[A-Za-z]\\)|(?:[a-z]|[ivx]{2,5})\\.)(?=\\s|$)';
/** A number or bullet. It leaves a tab in place, so that no column moves. */
export const MARKER: RegExp = new RegExp(
  `^ *(?:${BULLET}|${NUMBER}|${SPACED}) *(?:\\[[ xX]\\] *)?`,
);

/** No entry is so long, so time is not spent on tidying it. */
const MAX_CELL = 2000;
/** A line to write on, before an entry or after it. A gap in the middle is part of the entry. */
const BLANK = /^(?:_(?: ?_)+|\.{4,}|…{2,})|(?:_(?: ?_)+|\.{4,}|…{2,})(?= ?(?:$|[([]))/g;
const LAST_BRACKET = /(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^[\]]+)\])\.?$/;

const needsGuard = (text: string): boolean =>
  FORMULA.test(text) || MARKER.test(text.replace(/^'+/, '')) || /^'*(?:\*\*|“)/.test(text);
const isGuarded = (text: string): boolean => text.startsWith("'") && needsGuard(text);

/** Puts a spreadsheet's apostrophe before what would be taken for a formula or a marker. */
export const guardCell = (text: string): string => (needsGuard(text) ? `'${text}` : text);
export const unguard = (text: string): string => (isGuarded(text) ? text.slice(1) : text);

export const tidy = (cell: string): string => cell.normalize('NFC').replace(/\s+/g, ' ').trim();
export const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);
export const wordCount = (cell: string): number => splitBracket(cell)[0].split(' ').length;

/** An entry without its marker, curly quotes and lines to write on. */
export function readEntry(cell: string): string {
  if (isGuarded(cell) || cell.length > MAX_CELL) return unguard(cell);
  return tidy(
    cell
      .replace(MARKER, '')
      .replace(BLANK, '')
      .replace(/^“([^“”]*)”$/, '$1'),
  );
}

/** A clue keeps its markers and gaps, unless it is nothing but a line to write on. */
export const readClue = (cell: string): string => (/^[_.… ]{2,}$/.test(cell) ? '' : unguard(cell));

/** "cat (a pet)" as a word and its clue. A short ending, as in "friend(s)", is part of the word. */
export function splitBracket(text: string): [string, string?] {
  const match = LAST_BRACKET.exec(text);
  const word = text.slice(0, match?.index);
  const clue = (match?.[1] ?? match?.[2] ?? '').trim();
  return word && clue && (word.endsWith(' ') || clue.length > 3) ? [word.trim(), clue] : [text];
}

export function withBracketAsClue(candidate: Candidate): Candidate {
  const [text, bracket] = splitBracket(candidate.text);
  if (!bracket) return candidate;
  return { ...candidate, text, clue: candidate.clue ? `${candidate.clue} (${bracket})` : bracket };
}
