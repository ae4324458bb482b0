import Papa from 'papaparse';
import { download } from '../../platform/sharing.ts';
import type { List } from './list.ts';
import type { Chosen } from './reading/reading.ts';
import { FORMULA, guardCell } from './reading/tidy.ts';

/** Rows as CSV that holds no formula. The byte order mark at its start tells Excel that it is UTF-8. */
function toCsv(rows: (string | number)[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return `\ufeff${Papa.unparse(rows, { quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** A name with only the characters that every file system allows. */
export const fileNameOf = (name: string): string =>
  name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'Parlour';

export function downloadCsv(name: string, csv: string): void {
  download(`${fileNameOf(name)}.csv`, 'text/csv', csv);
}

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

/** With these choices, the reader always gets back the entries that `listAsText` wrote. */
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
