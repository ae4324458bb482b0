import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { joinBytes } from '../../links/bytes.ts';
import { MAX_WORKBOOK_BYTES } from '../list.ts';
import type { FileRead } from './file-read.ts';

/** A step can grow a thousandfold, so small ones stop a bomb soon after it passes the bound. */
const STEP_BYTES = 4096;
/** The reader fills in every cell above and to the left of the furthest one. */
const MAX_CELLS = 3_000_000;

/** The archive's XML files, or `null` if they unpack too large. Stated sizes are not trusted. */
function unzipWithinBound(bytes: Uint8Array): Map<string, Uint8Array> | null {
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, final) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
      if (final) files.set(file.name, joinBytes(pieces));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > MAX_WORKBOOK_BYTES) return null;
  }
  return files;
}

/** The size of the grid that a sheet's XML asks for. */
function gridSize(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let [rows, columns] = [0, 1];
  const places = /\sr\s*=\s*["']([A-Za-z]*)([^"']{0,40})["']([^<>]{0,200})/g;
  for (const [, letters = '', row, rest = ''] of xml.matchAll(places)) {
    rows = Math.max(rows, Number(row));
    // A cell that has a style and no value takes no room.
    if (rest.endsWith('/')) continue;
    const column = letters
      .split('')
      .reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** Quotes keep such a cell whole, even on a sheet that has no second column to show its tabs. */
const holdsSeparator = (cell: string): boolean => /[,;=|:–—]|- /.test(cell);

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // Excel turns the words "true" and "false" into values. Line breaks would shift the row numbers.
  return typeof cell === 'string' || typeof cell === 'boolean'
    ? String(cell).replace(/\s+/g, ' ')
    : '';
}

/** Each sheet of an .xlsx file that has anything on it, as the text that copying it would give. */
export async function readWorkbookFile(bytes: Uint8Array): Promise<FileRead> {
  try {
    const files = unzipWithinBound(bytes);
    if (!files) return { ok: false, error: 'unpacks-too-large' };
    if (!files.has('xl/workbook.xml')) return { ok: false, error: 'not-a-workbook' };
    const cells = [...files.values()].reduce((sum, file) => sum + gridSize(strFromU8(file)), 0);
    if (!(cells <= MAX_CELLS)) return { ok: false, error: 'unpacks-too-large' };

    // Given a large compressed file, the reader would start a worker, which the page's policy bars.
    const stored = zipSync(Object.fromEntries(files), { level: 0 });
    const sheets = (await readWorkbook(stored, { parseNumber: String })).flatMap(
      ({ sheet, data }) => {
        const rows = data.map((row) => row.map(cellText));
        const text = Papa.unparse(rows, { delimiter: '\t', newline: '\n', quotes: holdsSeparator });
        return text.trim() ? { name: sheet, text } : [];
      },
    );
    return sheets.length > 0 ? { ok: true, sheets } : { ok: false, error: 'empty' };
  } catch {
    return { ok: false, error: 'damaged' };
  }
}
