import writeExcelFile, { type Cell as WrittenCell } from 'write-excel-file/universal';

/** Text is stored as text, so no cell is a formula. A `share` is shown as a percentage. */
export type Cell = string | number | Date | { readonly share: number } | null;

/** The first row is the header. */
export interface Worksheet {
  readonly name: string;
  readonly rows: readonly (readonly Cell[])[];
}

const MOST_WIDTH = 45;

function written(cell: Cell, isHeader: boolean): WrittenCell {
  if (cell === null || cell === '') return null;
  if (cell instanceof Date) return { type: Date, value: cell, format: 'yyyy-mm-dd' };
  if (typeof cell === 'object') return { type: Number, value: cell.share, format: '0%' };
  if (typeof cell === 'number') return { type: Number, value: cell };
  // The library keeps texts as an object's keys, so a word such as "constructor" would spoil the file.
  const value = cell in Object.prototype ? `${cell} ` : cell;
  return { type: String, value, ...(isHeader && { fontWeight: 'bold' }) };
}

/** An .xlsx file has no separators or decimal marks, so unlike CSV it opens the same in every country. */
export function writeWorkbook(sheets: readonly Worksheet[]): Promise<Blob> {
  const widthOf = (cell: Cell | undefined): number => (typeof cell === 'string' ? cell.length : 0);
  return writeExcelFile(
    sheets.map(({ name, rows }) => ({
      sheet: name,
      data: rows.map((row, at) => row.map((cell) => written(cell, at === 0))),
      columns: rows[0]?.map((_, at) => ({
        width: Math.min(
          MOST_WIDTH,
          rows.reduce((most, row) => Math.max(most, widthOf(row[at])), 10) + 2,
        ),
      })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  ).toBlob();
}
