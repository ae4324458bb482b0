import { FORMULA, toCsv } from './csv.ts';
import type { List } from './list.ts';
import { guardCell } from './reading/cell.ts';
import type { Chosen } from './reading/reading.ts';

/** A list as CSV that reads back with its kind, name and language. The header is not translated. */
export function listAsCsv({
  name,
  game,
  language = '',
  entries,
}: Omit<List, 'format' | 'id' | 'updatedAt'>): string {
  const header = [game === 'word' ? 'Word' : 'Proverb', 'Clue', 'List', 'Language'];
  const rows = entries.map(({ text, clue = '' }, at) => [
    text,
    clue,
    ...(at ? ['', ''] : [name, language]),
  ]);
  // `toCsv` guards formulas itself.
  const guard = (cell: string): string => (FORMULA.test(cell) ? cell : guardCell(cell));
  return toCsv([header, ...rows.map((row) => row.map(guard))]);
}

/** The reading that always undoes `listAsText`. */
export const AS_TYPED: Chosen = { separator: 'equals', exact: true };

/** A list as it would be typed, for editing: one entry to a line, and its clue after "=". */
export function listAsText({ entries }: Pick<List, 'entries'>): string {
  const cell = (text: string): string => {
    const guarded = guardCell(text);
    return /[="]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
  };
  return entries
    .map(({ text, clue }) => (clue ? `${cell(text)} = ${cell(clue)}` : cell(text)))
    .join('\n');
}
