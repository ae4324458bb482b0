import { isBlank } from './blanks.ts';
import { MAX_COLUMNS, type Row } from './reading.ts';

/** Bullets, the private characters that Word's own bullets paste as included. */
const BULLET = '[•◦‣⁃∙·●○■□▪▫►▶➢➤→✓✔☐\\uf000-\\uf0ff]';
const NUMBER = '(?:\\(?\\d{1,4}\\)|#?\\d{1,4}[.:](?!\\d)\\)?|\\d{1,4} ?[-–—](?=\\s))';
const LETTER = '(?:\\(?[A-Za-z]\\)|(?:[a-z]|[ivx]{2,5})\\.)';
const MARKER = new RegExp(
  `^\\s*(?:${BULLET}|${NUMBER}|(?:[-–—*+]|${LETTER})(?=\\s|$))\\s*(?:\\[[ xX]\\]\\s*)?`,
);
const FORMULA = /^[=+\-@＝＋－＠]/;

/** Text without the number or bullet in front of it. */
export function unmarked(text: string): string {
  return text.replace(MARKER, '');
}

/** Whether a cell holds only a number, a bullet or a line to write on, or nothing at all. */
export function isFiller(cell: string): boolean {
  const text = unmarked(cell.trim());
  return /^\s*\d*\s*$/.test(text) || isBlank(text);
}

function plain(text: string): string {
  return unmarked(text)
    .replace(/^\*\*([^*]+)\*\*$/, '$1')
    .replace(/^“([^“”]*)”$/, '$1')
    .trim();
}

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return FORMULA.test(bare) || plain(bare) !== bare;
}

/**
 * Puts a spreadsheet's apostrophe before text that would be taken for a formula, or that
 * `readCell` would otherwise trim.
 */
export function guardCell(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

function tidy(cell: string): string {
  return cell.normalize('NFC').replace(/\s+/g, ' ').trim();
}

const isGuarded = (text: string): boolean => text.startsWith("'") && needsGuard(text);

/** What a cell says, without its number, bullet, bold marks or curly quotes. It undoes `guardCell`. */
export function readCell(cell: string): string {
  const text = tidy(cell);
  return isGuarded(text) ? text.slice(1) : plain(text);
}

/** A clue keeps whatever it begins with: "2: a pair" is no numbered line. */
export function readClue(cell: string): string {
  const text = tidy(cell);
  return isGuarded(text) ? text.slice(1) : text;
}

/** The cells of a row that say something. */
export function said({ cells }: Pick<Row, 'cells'>): string[] {
  return cells.slice(0, MAX_COLUMNS).filter((cell) => !isFiller(cell));
}

export function readsAsClue(cell: string): boolean {
  return wordCount(cell) > 2 || /^\s*(?:an?|the|to|it|not) /i.test(cell);
}

/** The last two words of a run, if "and" is all that parts them: "pear and plum". */
export function lastPair(cell: string): string[] | undefined {
  const parts = cell.trim().split(/ (?:and|or|&) /);
  return parts.length === 2 && !parts.some(readsAsClue) ? parts : undefined;
}

export function wordCount(cell: string): number {
  return cell.match(/\S+/g)?.length ?? 0;
}
