import type { ListGame } from '../list.ts';
import { isFiller, lastPair, readsAsClue, wordCount } from './cell.ts';
import type { Header } from './header.ts';
import { numbersAcross } from './numbering.ts';
import { MAX_COLUMNS, type Reading, type Row, type Separator } from './reading.ts';

type Columns = Pick<Reading, 'entryColumn' | 'clueColumn'>;

export const EVERY_CELL: Columns = { entryColumn: 'all', clueColumn: null };

/** The columns that hold text, leaving out empty ones and those that only count the rows. */
function textColumns(rows: readonly Row[]): number[] {
  return Array.from({ length: MAX_COLUMNS }, (_, column) => column).filter((column) => {
    const cells = rows.flatMap((row) => row.cells[column]?.trim() || []);
    // Word pastes its hollow bullet as the letter o.
    const isText = (cell: string): boolean =>
      /\p{L}/u.test(cell) && !isFiller(cell) && cell !== 'o';
    return cells.filter(isText).length > cells.length / 2;
  });
}

/** Whether rows of several words are a run of entries, and not entries beside their clues. */
function isRunOfWords(rows: readonly Row[], [first = 0, second = 1, third]: number[]): boolean {
  const beside = rows.flatMap(({ cells }) => cells[second]?.trim() || []);
  if (rows.length === 1 && lastPair(beside[0] ?? '') && rows[0]?.text.includes(', ')) return true;
  const clues = beside.filter(readsAsClue).length;
  const longEntries = rows.filter(({ cells }) => readsAsClue(cells[first] ?? '')).length;
  if (clues >= beside.length / 3 && clues > longEntries) return false;
  if (rows.length === 1) return true;
  if (rows.length > 2 && beside.filter((cell) => wordCount(cell) > 1).length > beside.length / 2) {
    return false;
  }
  // Pairs are words and their translations, unless the line's end is only a break in the run.
  return third !== undefined || rows.slice(0, -1).every(({ text }) => /[^,;],$/.test(text));
}

function hasCluesFirst(rows: readonly Row[], first: number, second: number): boolean {
  const turned = rows.filter(
    ({ cells }) => readsAsClue(cells[first] ?? '') && wordCount(cells[second] ?? '') === 1,
  );
  return turned.length >= 2 && turned.length > rows.length / 2;
}

/** How a clue to a proverb begins, and hardly any proverb does. */
const EXPLAINS =
  /^\s*(?:(?:it|this) means|means|meaning|(?:said|used) (?:when|of|to|about)|(?:a (?:proverb|saying) )?about|(?:what|which) (?:proverb|saying))\b/i;

function hasMeaningsFirst(rows: readonly Row[], first: number, second: number): boolean {
  const count = (column: number): number =>
    rows.filter(({ cells }) => EXPLAINS.test(cells[column] ?? '')).length;
  return count(first) >= 2 && count(first) >= rows.length / 2 && count(second) === 0;
}

/** The two columns of a table with no header, if they might as well be read the other way. */
export function doubtfulColumns(
  body: readonly Row[],
  { entryColumn, clueColumn }: Columns,
  separator: Separator,
  game: ListGame,
): [number, number] | undefined {
  if (entryColumn === 'all' || clueColumn === null) return undefined;
  if (separator === 'dash' || separator === 'equals') return undefined;
  const beside = body.slice(0, 200).flatMap(({ cells }) => cells[clueColumn]?.trim() || []);
  if (game === 'word' && beside.some(readsAsClue)) return undefined;
  return [Math.min(entryColumn, clueColumn), Math.max(entryColumn, clueColumn)];
}

/** Where a header names no column of clues, the wordiest of the others holds them. */
export function columnsUnder({ entryColumn, clueColumn }: Header, body: readonly Row[]): Columns {
  if (clueColumn !== null) return { entryColumn, clueColumn };
  const rows = body.slice(0, 200);
  const cellsOf = (column: number): string[] =>
    rows.flatMap(({ cells }) => cells[column]?.trim() || []);
  const words = (column: number): number => wordCount(cellsOf(column).join(' '));
  // A column that keeps repeating itself is a level or a topic.
  const varies = (column: number): boolean =>
    new Set(cellsOf(column)).size > cellsOf(column).length * 0.7;
  const [wordiest = null] = textColumns(rows)
    .filter((column) => column !== entryColumn && varies(column))
    .sort((one, other) => words(other) - words(one));
  return { entryColumn, clueColumn: wordiest };
}

/** Finds the entries and clues of rows that have no header. */
export function findColumns(body: readonly Row[], separator: Separator, game: ListGame): Columns {
  if (separator === 'none') return { entryColumn: 0, clueColumn: null };
  if (separator === 'space') return EVERY_CELL;
  if (separator === 'dash' || separator === 'equals') return { entryColumn: 0, clueColumn: 1 };

  const rows = body.slice(0, 200);
  const columns = textColumns(rows);
  const [entryColumn = 0, clueColumn = null] = columns;
  const pair = { entryColumn, clueColumn };
  if (clueColumn === null) return pair;
  if (numbersAcross(rows)) return EVERY_CELL;
  if ((game === 'word' ? hasCluesFirst : hasMeaningsFirst)(rows, entryColumn, clueColumn)) {
    return { entryColumn: clueColumn, clueColumn: entryColumn };
  }
  if (game === 'proverb') return rows.length === 1 && columns.length > 2 ? EVERY_CELL : pair;
  if (isRunOfWords(rows, columns)) return EVERY_CELL;

  // A stray "pear, plum" among single words is two more of them.
  const shared = rows.flatMap(({ cells }) => cells[clueColumn]?.trim() || []);
  const isStray = shared.length < rows.length / 2 && !shared.some(readsAsClue);
  return isStray && rows.some(({ cells }) => cells.length === 1) ? EVERY_CELL : pair;
}
