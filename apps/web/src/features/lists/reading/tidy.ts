// Takes off what people and programs put around a list's text: numbers, bullets, markup and blanks.
import type { Candidate, Line } from './reading.ts';

/** The start of a cell that a spreadsheet would run as a formula, after any apostrophes. */
export const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

/** Bullets, the private characters that Word's own bullets paste as included. */
const BULLET = '[•◦‣⁃∙·●○■□▪▫►▶➢➤→✓✔☐\\uf000-\\uf0ff]';
const NUMBER = '\\(?\\d{1,4}\\)|#?\\d{1,4}[.:](?!\\d)\\)?|\\d{1,4}(?: ?[-–—](?=\\s)|(?=\\t))';
const SPACED = '(?:[-–—*+]|\\(?[A-Za-z]\\)|(?:[a-z]|[ivx]{2,5})\\.)(?=\\s|$)';
/** A number or bullet. It leaves a tab in place, so that no column moves. */
const MARKER: RegExp = new RegExp(`^ *(?:${BULLET}|${NUMBER}|${SPACED}) *(?:\\[[ xX]\\] *)?`);

/** A longer cell will be refused as an entry anyway, so no time is spent on tidying it. */
const MAX_CELL = 2000;
/** A worksheet's line to write on ("____"), before an entry or after it. A gap in the middle is part of the entry. */
const BLANK = /^(?:_(?: ?_)+|\.{4,}|…{2,})|(?:_(?: ?_)+|\.{4,}|…{2,})(?= ?(?:$|[([]))/g;
/** A footnote's sign, before a word or after it. One letter and a star, as in "A*", is a word. */
const FOOTNOTE = /^[*†‡]+(?=\p{L})|(\p{L}\p{M}*\p{L}\p{M}*) ?[*†‡]+(?= ?(?:$|\())/gu;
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

/** An entry without its marker, footnote sign, curly quotes and lines to write on. */
export function readEntry(cell: string): string {
  if (isGuarded(cell) || cell.length > MAX_CELL) return unguard(cell);
  return tidy(
    cell
      .replace(MARKER, '')
      .replace(BLANK, '')
      .replace(FOOTNOTE, '$1')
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

/**
 * Invisible characters, the NUL and end-of-file characters of old exports, and U+FDD0, which
 * `splitRows` reserves for its own use.
 */
// oxlint-disable-next-line no-control-regex -- Two of these are control characters.
const INVISIBLE = /[\0\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufdd0]/g;
const RULE = /^[|: ]*[-=*]{3}[-=*|: ]*$/;
/** A code fence, Excel's "sep=;", or a line that Anki puts at the top of an export. */
const DIRECTIVE = /^(?:```|"?sep=.|#(?:separator|html|tags|columns|deck|notetype|\w+ column):)/;
/** How Anki writes a card's recording into its text. */
const RECORDING = /\[sound:[^\]\t]*\]/g;
const EMPHASIS = /(^|[\s|(,;])(\*{1,3}|_{1,2}|`)([^\s*_`](?:[^*_`]*[^\s*_`])?)\2(?=$|[\s|),;:.])/g;
const TAG = /<\/?(?:(br|div|p|li)|[abiu]|em|strong|span|font|su[bp]|img|[ou]l)(?:[ /][^<>\n]*)?>/gi;
/** These could begin an entry, so they are markers only where they start a series. */
const WEAK_MARKER = /^(?:\d{1,4} (?=\D)|(?:[A-Z]|[IVX]+)\. |o\s|-(?=\S))/;
const SERIES = /^(?:1 2 |A\. B\. |I\. II\. |o\so\s|--)/;

export const hasHtml = (text: string): boolean => text.search(TAG) >= 0 || /&#?\w{2,8};/.test(text);

export function withoutHtml(text: string): string {
  const bare = text.replace(TAG, (_, isBreak) => (isBreak ? ' ' : '')).replaceAll('<', '&lt;');
  return new DOMParser().parseFromString(`.${bare}`, 'text/html').body.textContent.slice(1);
}

/** The lines that have something on them, as they were written. */
export function linesOf(whole: string): Line[] {
  const texts = whole.replace(INVISIBLE, '').split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  return texts.flatMap((text, at) => {
    const afterBlank = !texts[at - 1]?.trim();
    const isHeading = /^#+ /.test(text) || (afterBlank && RULE.test(texts[at + 1] ?? ''));
    return text.trim() ? { line: at + 1, text, body: text, afterBlank, isHeading } : [];
  });
}

/** A worksheet in columns has several numbered items on a line. This gives each its own, in order. */
function inNumberOrder(lines: Line[]): Line[] {
  const numberOf = ({ text }: Line): number => Number(/^\(?(\d{1,4})[.)\t]/.exec(text)?.[1]);
  const split = lines.flatMap((line) => {
    const items = line.text.split(/\s(?=\(?\d{1,4}[.)] |\d{1,4}\t)/);
    return numberOf(line) ? items.map((text) => ({ ...line, text: text.trim() })) : line;
  });
  if (split.length === lines.length) return lines;
  const numbered = split.filter(numberOf).sort((a, b) => numberOf(a) - numberOf(b));
  const isSeries = numbered.every(
    (line, at) => numberOf(line) > at && numberOf(line) <= 3 * at + 3,
  );
  if (!isSeries) return lines;
  return split.map((line) => (numberOf(line) ? (numbered.shift() as Line) : line));
}

/** The lines of a list as people write one, without numbers, bullets and markup. */
export function plainLines(written: readonly Line[]): Line[] {
  const lines = written
    .map((line) => ({ ...line, text: line.text.replace(/[^\S\t]/g, ' ').replace(/^ +/, '') }))
    .filter(({ text }) => !RULE.test(text) && !DIRECTIVE.test(text));
  const weak = lines.flatMap(({ text }) => (!MARKER.test(text) && WEAK_MARKER.exec(text)) || []);
  const isSeries = weak.length >= lines.length / 2 && SERIES.test(weak.join(''));
  return inNumberOrder(lines).map((line) => {
    const unmarked = line.text.replace(
      isSeries && !MARKER.test(line.text) ? WEAK_MARKER : MARKER,
      '',
    );
    const body = unmarked
      .replace(/^#+ /, '')
      .replace(RECORDING, '')
      .replace(EMPHASIS, '$1$3')
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
    return { ...line, body, isMarked: unmarked !== line.text };
  });
}
