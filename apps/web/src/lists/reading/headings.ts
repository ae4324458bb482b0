import type { ListGame } from '../list.ts';
import { isFiller, readCell, wordCount } from './cell.ts';
import { MAX_COLUMNS, type Row } from './reading.ts';

const oneOf = (labels: string): RegExp => new RegExp(`^(?:${labels})(?:s|\\(s\\))?:?$`, 'i');

/** Labels that make a header by themselves. */
const SURE_ENTRY_LABEL = oneOf(
  '(?:(?:spelling|key|vocabulary|target) ?)?word|(?:word|phrase)(?: or |/)(?:word|phrase)|phrase|proverb|saying|idiom|spelling|vocab|vocabulary|entry|entries',
);
/** Labels that might as well be entries, so count only beside a clue's. */
const ENTRY_LABEL = oneOf('term|answer|text|puzzle|name|item|front|mot|wort|palabra|parola|woord');
const CLUE_LABEL = oneOf(
  'clue|hint|d[eé]finition|meaning|description|question|translation|explanation|back|indice|hinweis|pista',
);

const DATED = /\b(?:week|wk|year|unit|term|grade|class|lesson|level|set|list|page) ?#?\d/i;
const TITLE: Record<ListGame, RegExp> = {
  word: /\b(?:words|spellings?|vocab|vocabulary|homework|list|exported|generated)\b/i,
  proverb: /\b(?:proverbs|sayings|idioms|phrases|homework|exported|generated)\b|\blist$/i,
};
export const MAX_HEADINGS = 8;

/** Where a header says that the entries and clues are. */
export interface Header {
  readonly entryColumn: number;
  readonly clueColumn: number | null;
  readonly width: number;
}

const label = (cell: string): string => readCell(cell).replace(/^# ?/, '').replaceAll('_', ' ');
const said = (row: Row): string[] =>
  row.cells.slice(0, MAX_COLUMNS).filter((cell) => !isFiller(cell));

export function headerOf({ cells }: Pick<Row, 'cells'>): Header | undefined {
  const labels = cells.slice(0, MAX_COLUMNS).map(label);
  const find = (pattern: RegExp): number => labels.findIndex((text) => pattern.test(text));
  const clue = find(CLUE_LABEL);
  const sure = find(SURE_ENTRY_LABEL);
  const entryColumn = sure < 0 && clue >= 0 ? find(ENTRY_LABEL) : sure;
  // "word = a unit of speech" is an entry with its clue.
  if (entryColumn < 0 || (clue < 0 && labels.some((text) => wordCount(text) > 2))) return undefined;
  return {
    entryColumn,
    clueColumn: clue < 0 ? null : clue,
    width: labels.findLastIndex(Boolean) + 1,
  };
}

/** Whether text says of itself that it is a title: "Week 3 spellings", "Fruit:", "# Fruit". */
export function soundsLikeTitle(text: string, game: ListGame): boolean {
  if (/^#+ |:$|^(?:name|date): /i.test(text) || DATED.test(text)) return true;
  return TITLE[game].test(text) && (game === 'proverb' || wordCount(text) > 1);
}

/** Whether a row near the top is unlike the rows of the list below it. */
function isTitle(row: Row, below: readonly Row[], game: ListGame): boolean {
  const [first = '', ...others] = said(row);
  const most = (test: (other: Row) => boolean): boolean =>
    below.length >= 2 && below.filter(test).length > below.length * 0.7;
  if (row.marked || below.length === 0) return false;
  if (most((other) => other.marked)) return true;
  if (row.text.startsWith('# ') || /^(?:name|date):/i.test(row.text)) return true;
  if (soundsLikeTitle(first.trim(), game)) return true;
  if (others.length > 0) return false;

  const standsApart = (below[0] as Row).line > row.line + 1;
  const size = (other: Row): number => wordCount(said(other)[0] ?? '');
  const isOddSize =
    game === 'word'
      ? size(row) > 1 && most((other) => size(other) === 1)
      : size(row) <= 2 && most((other) => size(other) > 2);
  const isOnlyCell = most((other) => said(other).length > 1);
  const isSpacedOut = below.slice(1).every((other, at) => other.line > (below[at] as Row).line + 1);
  return [standsApart && !isSpacedOut, isOddSize, isOnlyCell].filter(Boolean).length >= 2;
}

/** How many rows at the top are a title or a header. */
export function countHeadings(rows: readonly Row[], game: ListGame): number {
  const sample = rows.slice(0, 200);
  let titles = 0;
  while (titles < MAX_HEADINGS - 1) {
    const row = sample[titles];
    if (!row || headerOf(row) || !isTitle(row, sample.slice(titles + 1), game)) break;
    titles++;
  }

  const at = sample.slice(0, MAX_HEADINGS).findIndex(headerOf);
  const row = sample[at];
  if (!row || row.marked) return titles;
  if (headerOf(row)?.clueColumn !== null || game === 'proverb') return at + 1;

  // In "work, worm, word, world" it is an entry, so it heads a list only where a header would stand.
  const isLabelled = /^\p{Lu}/u.test(row.text) && !/^\p{Lu}/u.test(sample[at + 1]?.text ?? 'A');
  const isAbove = (other: Row): boolean => wordCount(other.text) > 1 && said(other).length === 1;
  const isAtTop = (isLabelled && at <= 1) || sample.slice(titles, at).every(isAbove);
  const isRunOfWords = said(row).length > 2 && /, /.test(row.text);
  return isAtTop && !isRunOfWords && at < sample.length - 1 ? at + 1 : titles;
}
