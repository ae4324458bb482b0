import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { format, isDateFormat } from 'numfmt';
import Papa from 'papaparse';
import { joinBytes } from '../../links/bytes.ts';
import { MAX_WORKBOOK_BYTES } from '../list.ts';

/** A step can grow a thousandfold, so small ones stop a bomb soon after it passes the bound. */
const STEP_BYTES = 4096;
const MAX_CELLS = 3_000_000;
/** The number formats that a workbook names without spelling out, by their ids from 1. */
const BUILT_IN = (
  '0|0.00|#,##0|#,##0.00|||||0%|0.00%|0.00E+00|# ?/?|# ??/??|yyyy-mm-dd|d-mmm-yy|d-mmm|mmm-yy|' +
  'h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|yyyy-mm-dd h:mm'
).split('|');
const DAYS_TO_1904 = 1462;

/** The text of a file, or of one sheet of a workbook. */
export interface Sheet {
  readonly name: string;
  readonly text: string;
}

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

function parseXml(bytes: Uint8Array | undefined): Document {
  const xml = new DOMParser().parseFromString(bytes ? strFromU8(bytes) : '<none/>', 'text/xml');
  if (xml.querySelector('parsererror')) throw new Error('The XML is damaged.');
  return xml;
}

const all = (parent: ParentNode, selector: string): Element[] => [
  ...parent.querySelectorAll(selector),
];
const attribute = (element: Element | null | undefined, name: string): string =>
  element?.getAttribute(name) ?? '';
const stringOf = (element: Element): string =>
  all(element, 't')
    .map((run) => run.textContent)
    .join('');

/** Gives a cell's text as the spreadsheet shows it: 50% and not 0.5. */
function cellReader(files: Map<string, Uint8Array>, book: Document): (cell: Element) => string {
  const strings = all(parseXml(files.get('xl/sharedStrings.xml')), 'si').map(stringOf);
  const styles = parseXml(files.get('xl/styles.xml'));
  const codes = new Map(
    all(styles, 'numFmts > numFmt').map((one) => [
      attribute(one, 'numFmtId'),
      attribute(one, 'formatCode'),
    ]),
  );
  const formats = all(styles, 'cellXfs > xf')
    .map((style) => attribute(style, 'numFmtId'))
    .map((id) => codes.get(id) ?? BUILT_IN[Number(id) - 1]);
  const from1904 = /1|true/.test(attribute(book.querySelector('workbookPr'), 'date1904'));

  return (cell) => {
    const type = attribute(cell, 't') || 'n';
    const value = [...cell.children].find(({ localName }) => localName === 'v')?.textContent ?? '';
    if (type === 'inlineStr') return stringOf(cell);
    if (type === 's') return strings[Number(value)] ?? '';
    // Excel turns the words "true" and "false" into values.
    if (type === 'b') return String(value === '1');
    if (type !== 'n' || !value) return value;
    const code = formats[Number(attribute(cell, 's'))] || 'General';
    return format(code, Number(value) + (from1904 && isDateFormat(code) ? DAYS_TO_1904 : 0), {
      throws: false,
    });
  };
}

/** A sheet as the text that copying it would give, without empty columns; `null` if it is too large. */
function textOf(sheet: Document, read: (cell: Element) => string): string | null {
  const columnOf = (cell: Element, at: number): number =>
    parseInt(attribute(cell, 'r').replace(/\d/g, ''), 36) || at + 10;
  const rows = all(sheet, 'row').map((row) => {
    const cells = [...row.children].map(
      (cell, at) => [columnOf(cell, at), read(cell).replace(/\s+/g, ' ').trim()] as const,
    );
    return new Map(cells.filter(([, text]) => text));
  });
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))].sort((a, b) => a - b);
  if (rows.length * columns.length > MAX_CELLS) return null;
  const grid = rows.map((row) => columns.map((column) => row.get(column) ?? ''));
  // Quotes keep a cell whole, even on a sheet that has no second column to show its tabs.
  const quotes = (cell: string): boolean => /[,;=|:–—]|- /.test(cell);
  return Papa.unparse(grid, { delimiter: '\t', newline: '\n', quotes }).trimEnd();
}

/** The visible sheets of an .xlsx file that have anything on them. It throws if the file is damaged. */
export function readWorkbook(bytes: Uint8Array): Sheet[] | 'unpacks-too-large' | 'not-a-workbook' {
  const files = unzipWithinBound(bytes);
  if (!files) return 'unpacks-too-large';
  if (!files.has('xl/workbook.xml')) return 'not-a-workbook';
  const book = parseXml(files.get('xl/workbook.xml'));
  const links = all(parseXml(files.get('xl/_rels/workbook.xml.rels')), 'Relationship');
  const read = cellReader(files, book);

  const sheets: Sheet[] = [];
  for (const sheet of all(book, 'sheet').filter(
    (one) => !/hidden/i.test(attribute(one, 'state')),
  )) {
    const id = [...sheet.attributes].find(({ localName }) => localName === 'id')?.value;
    const target = attribute(
      links.find((link) => attribute(link, 'Id') === id),
      'Target',
    );
    const path = `xl/${target.replace(/^\/xl\//, '')}`;
    if (!files.has(path)) throw new Error('A sheet is missing.');
    const text = textOf(parseXml(files.get(path)), read);
    // Each sheet is read once, however many names point to it.
    files.delete(path);
    if (text === null) return 'unpacks-too-large';
    if (text) sheets.push({ name: attribute(sheet, 'name'), text });
  }
  return sheets;
}
