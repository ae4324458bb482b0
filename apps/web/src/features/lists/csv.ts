import Papa from 'papaparse';
import { download } from '../../platform/download.ts';

/** What a spreadsheet would run, with any apostrophes that already stand before it. */
export const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

/** Rows as CSV that holds no formula. The mark at its start tells Excel that it is UTF-8. */
export function toCsv(rows: (string | number)[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return `\ufeff${Papa.unparse(rows, { quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** Offers CSV as a file, under as much of `name` as any file system takes. */
export function downloadCsv(name: string, csv: string): void {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  download(`${safe || 'Parlour'}.csv`, 'text/csv', csv);
}
