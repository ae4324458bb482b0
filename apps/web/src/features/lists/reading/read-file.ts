import { MAX_FILE_BYTES } from '../list.ts';
import { decode } from './decode.ts';
import type { FileError, FileRead, Sheet } from './file-read.ts';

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

/** The text in a .txt, .csv, .tsv or .xlsx file, or why there is none. It never rejects. */
export async function readFile(
  file: Pick<File, 'name' | 'size' | 'arrayBuffer'>,
): Promise<FileRead> {
  const fail = (error: FileError): FileRead => ({ ok: false, error });
  const byName = refusalFor(file.name, REFUSED_NAMES);
  if (byName) return fail(byName);
  if (file.size > MAX_FILE_BYTES) return fail('too-large');

  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const start = String.fromCharCode(...bytes.subarray(0, 40));
    const byStart = refusalFor(start, REFUSED_STARTS);
    if (byStart) return fail(byStart);
    if (start.startsWith('PK\u0003\u0004')) {
      return await (await import('./workbook.ts')).readWorkbookFile(bytes);
    }

    const text = decode(bytes);
    if (text === undefined) return fail('not-text');
    if (!text.trim()) return fail('empty');
    return { ok: true, sheets: [{ name: file.name, text }] };
  } catch {
    return fail('unreadable');
  }
}
