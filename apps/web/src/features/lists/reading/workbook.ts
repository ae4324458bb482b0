import { convertBinary } from '@borgar/xlsx-convert';
import { Unzip, UnzipInflate } from 'fflate';
import { format } from 'numfmt';
import Papa from 'papaparse';
import { MAX_WORKBOOK_BYTES } from '../list.ts';
import type { FileError, Sheet } from './read-file.ts';

/** Inflating can grow data a thousandfold, so small steps stop a zip bomb soon after the limit. */
const STEP_BYTES = 4096;
const MAX_CELLS = 3_000_000;

/** Why an archive is not to be opened, if it is not. The sizes that it states are not trusted. */
function archiveProblem(bytes: Uint8Array): FileError | null {
  let [size, isWorkbook] = [0, false];
  const unzip = new Unzip((file) => {
    isWorkbook ||= file.name.startsWith('xl/');
    file.ondata = (_, piece) => (size += piece.length);
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && size <= MAX_WORKBOOK_BYTES; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  if (size > MAX_WORKBOOK_BYTES) return 'unpacks-too-large';
  return isWorkbook ? null : 'not-a-workbook';
}

async function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | FileError> {
  const problem = archiveProblem(bytes);
  if (problem) return problem;
  const { sheets, styles } = await convertBinary(bytes.buffer, 'list.xlsx');
  const read: Sheet[] = [];
  for (const { name, cells } of sheets.filter(({ hidden }) => !hidden)) {
    const filled = Object.entries(cells).filter(([, { v }]) => String(v ?? '').trim());
    const columns = [...new Set(filled.map(([id]) => id.replace(/\d+/, '')))];
    columns.sort((a, b) => a.length - b.length || a.localeCompare(b, 'en'));
    const rows = [...new Set(filled.map(([id]) => id.replace(/\D+/, '')))];
    if (rows.length * columns.length > MAX_CELLS) return 'unpacks-too-large';
    const shown = (id: string): string => {
      const { v, s = 0 } = cells[id] ?? {};
      const code = styles?.[s]?.numberFormat ?? 'General';
      const text = typeof v === 'number' ? format(code, v, { throws: false }) : String(v ?? '');
      return text.replace(/\s+/g, ' ').trim();
    };
    // One empty column stands for any gap, which may part two tables.
    const spaced = columns.flatMap((column, at) =>
      at > 1 && parseInt(column, 36) - parseInt(columns[at - 1] ?? '', 36) > 1
        ? ['', column]
        : column,
    );
    const grid = rows.map((row) => spaced.map((column) => shown(column + row)));
    // Quotes keep a cell whole, even on a sheet that has no second column to show its tabs.
    const quotes = (cell: string): boolean => /[,;=|:–—]|- /.test(cell);
    read.push({ name, text: Papa.unparse(grid, { delimiter: '\t', newline: '\n', quotes }) });
  }
  return read;
}

/** Each visible sheet, as the text that copying it would give. */
export const readWorkbook: typeof readSheets = (bytes) => readSheets(bytes).catch(() => 'damaged');
