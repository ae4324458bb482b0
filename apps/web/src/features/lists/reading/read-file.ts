import { MAX_FILE_BYTES } from '../list.ts';
import { detectEncoding, readWorkbook } from './in-workers.ts';

/** Files that are not lists, by their names, and by how they begin if they have the wrong name. */
const REFUSED = [
  ['other-spreadsheet', /\.(?:xls|xlsb|ods|numbers|gsheet)$/i, /^ÐÏ/],
  ['document', /\.(?:docx?|od[tp]|rtf|pages|pdf|pptx?|key|gdoc)$/i, /^(?:%PDF-|\{\\rtf)/],
  ['document', /\.(?:html?|xml)$/i, /^\s*<(?:!doctype|html|\?xml)/i],
  ['picture', /\.(?:png|jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i, /^(?:.PNG|ÿØÿ|GIF8[79]a)/],
  ['backup', /\.json$/i, /^\{\s*"app"/],
] as const;

type WorkbookError = 'unpacks-too-large' | 'damaged' | 'not-a-workbook';
type ContentError = 'too-large' | 'empty' | 'not-text' | 'unreadable';
export type FileError = (typeof REFUSED)[number][0] | WorkbookError | ContentError;

/** The text of a file, or of one sheet of a workbook. */
export type Sheet = Readonly<Record<'name' | 'text', string>>;

type FileRead =
  | { readonly ok: true; readonly sheets: readonly Sheet[]; readonly encoding?: string }
  | { readonly ok: false; readonly error: FileError };

/** The first sheet that is long enough to be a list, and not a cover or a note. */
export function likeliestSheet(sheets: readonly Sheet[]): number {
  const lengths = sheets.map(({ text }) => text.split('\n').length);
  return lengths.findIndex((length) => length >= Math.min(5, Math.max(...lengths)));
}

async function readText(file: File, bytes: Uint8Array, chosen?: string): Promise<FileRead> {
  const name = chosen ?? (await detectEncoding(bytes));
  // jschardet and browsers spell the names of Unicode's forms differently.
  const encoding = name?.toLowerCase().replace(/-sig$|-(?=[lb]e$)/, '');
  const reader = new FileReader();
  reader.readAsText(file, encoding);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  const text = reader.result as string;
  const controls = text.slice(0, 2000).match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  if (!chosen && controls > 5 + Math.min(text.length, 2000) / 50) return fail('not-text');
  return text.trim() ? { ok: true, sheets: [{ name: file.name, text }], encoding } : fail('empty');
}

const fail = (error: FileError): FileRead => ({ ok: false, error });

/** The text in a .txt, .csv, .tsv or .xlsx file, or why there is none. It never rejects. */
export async function readFile(file: File, encoding?: string): Promise<FileRead> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer());
    const start = String.fromCharCode(...bytes.subarray(0, 40));
    const refused = REFUSED.find(
      ([, name, opening]) => name.test(file.name) || opening.test(start),
    );
    if (refused) return fail(refused[0]);
    if (file.size > MAX_FILE_BYTES) return fail('too-large');
    if (!start.startsWith('PK\u0003\u0004')) return await readText(file, bytes, encoding);
    const read = await readWorkbook(bytes);
    if (typeof read === 'string') return fail(read);
    const sheets = read.filter(({ text }) => text);
    return sheets.length > 0 ? { ok: true, sheets } : fail('empty');
  } catch {
    return fail('unreadable');
  }
}
