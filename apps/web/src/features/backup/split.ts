// Takes a backup's file apart. It is one piece of JSON, so this runs in a worker, and hands over
// each item as text for the page to parse when it comes to check it.

export const BACKUP_APP = 'parlour';

/** A backup as the JSON of each of its parts. A section that is missing or no list is `undefined`. */
export interface SplitBackup {
  readonly format: number | undefined;
  readonly results: readonly string[] | undefined;
  readonly lists: readonly string[] | undefined;
  readonly reports: readonly string[];
  readonly items: readonly string[];
  readonly records: readonly (readonly [key: string, json: string])[] | undefined;
}

export type SplitProblem = 'empty' | 'foreign' | 'not-json' | 'not-utf8';

const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

/**
 * Some Windows tools save UTF-16, not always with a byte order mark. Without one, Latin text shows
 * it by a zero in every second byte.
 */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const sample = bytes.subarray(0, 400);
  const isZeroed = (side: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length > sample.length / 4;
  if (isZeroed(1)) return 'utf-16le';
  return isZeroed(0) ? 'utf-16be' : undefined;
}

const SIGNATURE = new RegExp(`"app"\\s*:\\s*"${BACKUP_APP}"`);

function jsonOf(item: unknown): string {
  try {
    return JSON.stringify(item);
  } catch {
    // It is nested too deeply to be written, or stored. As `null`, it is refused by its name.
    return 'null';
  }
}

export function splitBackup(buffer: ArrayBuffer): SplitBackup | SplitProblem {
  const bytes = new Uint8Array(buffer);
  const encoding = utf16Of(bytes) ?? 'utf-8';
  let raw: Record<string, unknown> | null;
  try {
    raw = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    const text = new TextDecoder(encoding).decode(bytes);
    if (!text.trim()) return 'empty';
    if (!SIGNATURE.test(text)) return 'foreign';
    return error instanceof SyntaxError ? 'not-json' : 'not-utf8';
  }
  if (raw?.app !== BACKUP_APP) return 'foreign';
  const { format, results, lists, reports = [], items = [], records } = raw;
  const hasRecords = typeof records === 'object' && records !== null && !Array.isArray(records);
  return {
    format: typeof format === 'number' ? format : undefined,
    results: Array.isArray(results) ? results.map(jsonOf) : undefined,
    lists: Array.isArray(lists) ? lists.map(jsonOf) : undefined,
    reports: [reports].flat().map(jsonOf),
    items: [items].flat().map(jsonOf),
    records: hasRecords
      ? Object.entries(records).map(([key, item]) => [key, jsonOf(item)])
      : undefined,
  };
}
