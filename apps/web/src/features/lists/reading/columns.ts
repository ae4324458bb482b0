import type { ListGame } from '../list.ts';
import { hasLetter, readClue, readEntry, said, unguard, wordCount } from './cell.ts';
import { AND, languageNamed, namesClues, namesEntries, namesNotes } from './labels.ts';
import type { Candidate, Columns, Row, Separator } from './reading.ts';
import { DELIMITERS } from './rows.ts';

/** Entries and clues are looked for in this many columns. */
export const MAX_COLUMNS = 30;
const MAX_CLUES_OFFERED = 3;
export const EVERY_CELL: Columns = { entryColumn: 'all', clueColumn: null };

/** The rows that are kept, with what is known of how they were written. */
export interface Table {
  readonly rows: readonly Row[];
  readonly header: Row | undefined;
  readonly game: ListGame;
  readonly separator: Separator;
  /** Whether its commas are typed ones, which a clue may have too. */
  readonly isTyped: boolean;
}

const pair = (entryColumn: number, clueColumn?: number): Columns => ({
  entryColumn,
  clueColumn: clueColumn ?? null,
});
const median = (cells: string[]): number =>
  cells.map(wordCount).sort((a, b) => a - b)[Math.floor((cells.length - 1) / 2)] ?? 0;

/** A row as a run of words, whose last two may be joined by "and". */
function runOf({ cells, text }: Row, { isTyped }: Table): string[] {
  const words = cells.filter(Boolean);
  const last = words.pop() ?? '';
  if (!isTyped || words.length === 0 || text.endsWith('"') || words.some((word) => AND.test(word)))
    return [...words, last];
  const ending = last
    .replace(/^([^.]+)\.$/, '$1')
    .split(AND)
    .filter(Boolean);
  return [...words, ...(ending.every((word) => wordCount(word) <= 2) ? ending : [last])];
}

/** The likeliest columns, and after them any others that are worth asking about. */
export function likelyColumns(table: Table): [Columns, ...Columns[]] {
  const { header, game, separator, isTyped } = table;
  if (separator === 'equals' || separator === 'dash') return [pair(0, 1)];
  const rows = table.rows.slice(0, 200);
  const cellsIn = (column: number): string[] =>
    rows.map(({ cells }) => readClue(cells[column] ?? '')).filter(Boolean);
  const filled = [...Array(MAX_COLUMNS).keys()].filter((at) => cellsIn(at).length > 0);
  const [first = 0, ...rest] = filled.filter((at) => cellsIn(at).some(hasLetter));
  const offered = (entry: number): Columns[] =>
    filled
      .filter((at) => at > first && at !== entry)
      .slice(0, MAX_CLUES_OFFERED)
      .map((at) => pair(entry, at));

  if (header) {
    const named = (test: (cell: string) => unknown, except?: number): number | undefined =>
      [...header.cells.keys()].find((at) => at !== except && test(header.cells[at] ?? ''));
    const entry =
      named((cell) => namesEntries(cell) && !namesClues(cell)) ?? named(languageNamed) ?? first;
    const clue =
      named(namesClues, entry) ?? named(languageNamed, entry) ?? named(namesNotes, entry);
    if (clue !== undefined) return [pair(entry, clue)];
    // A column of topics or levels repeats itself.
    const varied = rest.find(
      (at) => at !== entry && new Set(cellsIn(at)).size > cellsIn(at).length / 2,
    );
    return [pair(entry, varied), ...offered(entry), pair(entry)];
  }

  const [second] = rest;
  if (second === undefined) return [pair(first), ...offered(first)];
  const length = (column: number): number => cellsIn(column).join('').length;
  const [longest = second] = isTyped ? [] : [...rest].sort((a, b) => length(b) - length(a));
  const others = [...(isTyped ? [pair(first, second)] : offered(first)), pair(second, first)];
  if (game === 'proverb') return [pair(first, longest), ...others];

  others.push(EVERY_CELL);
  const firstWords = median(cellsIn(first));
  if (rest.length === 1 && firstWords > median(cellsIn(second)) + 1)
    return [pair(second, first), ...others];
  const runs = rows.map((row) => runOf(row, table).filter(hasLetter));
  const hasClues =
    median(runs.flatMap((run) => run.slice(1))) > firstWords ||
    (rows.length > 1 && median(cellsIn(longest)) > 2);
  const isPairs =
    rest.length === 1 && rows.filter((row) => said(row).length === 2).length >= rows.length / 2;
  if (hasClues) return isPairs ? [pair(first, second)] : [pair(first, longest), ...others];
  if (rows.length === 1 && rest.length > 1) return [EVERY_CELL];
  const isRun = !isPairs || (rows.length === 1 && separator !== 'tab');
  return [isRun ? EVERY_CELL : pair(first, second), ...others];
}

/** The entries in a row, with their clues. */
export function candidatesOf(
  row: Row,
  table: Table,
  { entryColumn, clueColumn }: Columns,
  exact: boolean,
): Candidate[] {
  const { line, cells } = row;
  const { header, game, separator, isTyped } = table;
  if (entryColumn === 'all') {
    return runOf(row, table)
      .map((cell) => ({ line, text: readEntry(cell), clue: '' }))
      .filter(({ text }) => text);
  }
  const entry = cells[entryColumn] ?? '';
  const delimiter = separator === 'tab' ? undefined : DELIMITERS[separator];
  // The last column takes the rest of the line, whose commas were not in quotes.
  const width = header?.cells.length ?? (isTyped ? 2 : Infinity);
  const takesRest = delimiter && clueColumn === width - 1;
  const clue =
    clueColumn === null
      ? ''
      : cells
          .slice(clueColumn, takesRest ? undefined : clueColumn + 1)
          .filter(Boolean)
          .join(`${delimiter} `);
  const overflows = game === 'proverb' && header !== undefined && isTyped && cells.length > width;
  const read = exact
    ? { text: unguard(entry), clue: unguard(clue) }
    : { text: readEntry(entry), clue: readClue(clue) };
  return read.text || read.clue ? [{ line, ...read, overflows }] : [];
}
