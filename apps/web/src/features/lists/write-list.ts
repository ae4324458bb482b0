import Papa from 'papaparse';
import type { List } from './list.ts';
import { guardCell } from './reading/cell.ts';
import type { Reading } from './reading/reading.ts';

type Contents = Pick<List, 'game' | 'entries'>;

/** A list as CSV that holds no formula. The mark at its start tells Excel that it is UTF-8. */
export function listAsCsv({ game, entries }: Contents): string {
  const header = [game === 'word' ? 'Word' : 'Proverb', 'Clue'];
  const rows = entries.map(({ text, clue = '' }) => [guardCell(text), guardCell(clue)]);
  return `\ufeff${Papa.unparse([header, ...rows], { quotes: true })}\r\n`;
}

/** The reading that always undoes `listAsText`. */
export const AS_TYPED: Reading = {
  separator: 'equals',
  headings: 0,
  skipsSubheadings: false,
  entryColumn: 0,
  clueColumn: 1,
};

/** A list as it would be typed, for editing: one entry to a line, and its clue after "=". */
export function listAsText({ entries }: Contents): string {
  const cell = (text: string): string => {
    const guarded = guardCell(text);
    return /[="]|^[^\p{L}']|^(?:o|[A-Z]+\.) /u.test(guarded)
      ? `"${guarded.replaceAll('"', '""')}"`
      : guarded;
  };
  return entries
    .map(({ text, clue }) => (clue ? `${cell(text)} = ${cell(clue)}` : cell(text)))
    .join('\n');
}
