import { MAX_FILE_BYTES } from '../list.ts';
import type { Sheet } from './workbook.ts';

export type FileError =
  | 'too-large'
  | 'unpacks-too-large'
  | 'empty'
  | 'damaged'
  | 'not-a-workbook'
  | 'other-spreadsheet'
  | 'document'
  | 'picture'
  | 'backup'
  | 'not-text'
  | 'unreadable';

export type FileRead =
  | { readonly ok: true; readonly sheets: readonly Sheet[]; readonly encoding?: string }
  | { readonly ok: false; readonly error: FileError };

/** The encodings that a user can choose, as chardet and `TextDecoder` name them. */
export const ENCODINGS: readonly string[] = (
  'UTF-8 UTF-16LE UTF-16BE windows-1252 ISO-8859-1 macintosh windows-1250 ISO-8859-2 windows-1257 ' +
  'windows-1254 ISO-8859-9 windows-1251 KOI8-R ISO-8859-5 windows-1253 ISO-8859-7 windows-1255 ' +
  'ISO-8859-8 windows-1256 ISO-8859-6'
).split(' ');

const REFUSED_NAMES: readonly [RegExp, FileError][] = [
  [/\.(?:xls|xlsb|ods|numbers|gsheet)$/i, 'other-spreadsheet'],
  [/\.(?:docx?|odt|rtf|pages|pdf|pptx?|odp|key|gdoc|html?|xml)$/i, 'document'],
  [/\.(?:png|jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i, 'picture'],
  [/\.json$/i, 'backup'],
];

/** How files begin, for those that have been given the wrong name. */
const REFUSED_STARTS: readonly [RegExp, FileError][] = [
  [/^ÐÏ/, 'other-spreadsheet'],
  [/^(?:%PDF-|\{\\rtf|\s*<(?:!doctype|html|\?xml))/i, 'document'],
  [/^(?:.PNG|ÿØÿ|GIF8[79]a)/, 'picture'],
];

const refusalFor = (text: string, kinds: typeof REFUSED_NAMES): FileError | undefined =>
  kinds.find(([pattern]) => pattern.test(text))?.[1];

/** The first sheet that is long enough to be a list, and not a cover or a note. */
export function likeliestSheet(sheets: readonly Sheet[]): number {
  const lengths = sheets.map(({ text }) => text.split('\n').filter((row) => row.trim()).length);
  const enough = Math.min(5, Math.max(...lengths));
  return lengths.findIndex((length) => length >= enough);
}

async function readText(name: string, bytes: Uint8Array, chosen?: string): Promise<FileRead> {
  const { analyse } = await import('chardet');
  const names = analyse(bytes)
    .map((match): string => match.name)
    .filter((each) => ENCODINGS.includes(each));
  // chardet ranks by how common the words are, which can put Latin-1 above valid UTF-8.
  const encoding =
    chosen ?? names.find((each) => each.startsWith('UTF')) ?? names[0] ?? 'windows-1252';
  // Unless it streams, the decoder of some Node releases takes Windows-1252 for Latin-1.
  const decoder = new TextDecoder(encoding);
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  const controls = text.slice(0, 2000).match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  if (!chosen && controls > 5 + Math.min(text.length, 2000) / 50)
    return { ok: false, error: 'not-text' };
  return text.trim()
    ? { ok: true, sheets: [{ name, text }], encoding }
    : { ok: false, error: 'empty' };
}

/** The text in a .txt, .csv, .tsv or .xlsx file, or why there is none. It never rejects. */
export async function readFile(
  file: Pick<File, 'name' | 'size' | 'arrayBuffer'>,
  encoding?: string,
): Promise<FileRead> {
  const fail = (error: FileError): FileRead => ({ ok: false, error });
  const byName = refusalFor(file.name, REFUSED_NAMES);
  if (byName) return fail(byName);
  if (file.size > MAX_FILE_BYTES) return fail('too-large');

  let cause: FileError = 'unreadable';
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const start = String.fromCharCode(...bytes.subarray(0, 40));
    const byStart = refusalFor(start, REFUSED_STARTS);
    if (byStart) return fail(byStart);
    if (!start.startsWith('PK\u0003\u0004')) return await readText(file.name, bytes, encoding);
    const { readWorkbook } = await import('./workbook.ts');
    cause = 'damaged';
    const sheets = readWorkbook(bytes);
    if (typeof sheets === 'string') return fail(sheets);
    return sheets.length > 0 ? { ok: true, sheets } : fail('empty');
  } catch {
    return fail(cause);
  }
}
