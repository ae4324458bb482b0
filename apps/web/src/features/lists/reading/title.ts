import { MAX_NAME } from '../list.ts';
import { readCell } from './cell.ts';
import { headerOf } from './header.ts';
import { FORM_FIELD } from './headings.ts';
import type { Row } from './reading.ts';
import { DASH } from './rows.ts';

/** A heading as it was written, without a spreadsheet's quotes and empty cells. */
export function asWritten({ text, cells }: Row): string {
  const filled = cells.filter((cell) => cell.trim());
  const isOneCell = filled.length === 1 && /^[",;\t|]|[",;\t|]$/.test(text);
  const line = isOneCell ? filled.join('') : text.replace(/(^|[^,;\t])[,;\t]+$/, '$1');
  return line.replace(/\s+/g, ' ').trim();
}

/** "Word, Clue" only labels columns, where "Spellings – Spring" also says which list this is. */
function isOnlyLabels(row: Row): boolean {
  const header = headerOf(row);
  if (!header) return false;
  return header.clueColumn !== null || !DASH.test(row.text) || /^word\b/i.test(row.text);
}

/** The heading that would do as the list's name. */
export function titleOf(headings: readonly Row[]): string | undefined {
  const row = headings.find((heading) => !isOnlyLabels(heading) && !FORM_FIELD.test(heading.text));
  const title = row && readCell(asWritten(row)).replace(/^#+ |:$/g, '');
  return title?.slice(0, MAX_NAME).trim() || undefined;
}
