import { mapWithPauses, pause } from '../../platform/long-work.ts';
import { portalText } from '../../shell/text.ts';
import { isNewerThan } from '../../storage/record.ts';
import {
  BACKUP_APP,
  BACKUP_FORMAT,
  BackupError,
  checkItem,
  checkList,
  checkRecord,
  checkReport,
  checkResult,
  damaged,
  isObject,
  MAX_BACKUP_BYTES,
  newer,
  type Backup,
  type Rules,
} from './check.ts';

const t = portalText('backup');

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

const foreign = (message: string): BackupError => new BackupError('foreign', message);

function parseJson(bytes: Uint8Array): unknown {
  const encoding = utf16Of(bytes) ?? 'utf-8';
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    const text = new TextDecoder(encoding).decode(bytes);
    if (!text.trim()) throw foreign(t('empty'));
    if (!SIGNATURE.test(text)) throw foreign(t('notBackup'));
    throw damaged(error instanceof SyntaxError ? t('notJson') : t('notUtf8'));
  }
}

/** Checks a whole file before anything is stored. It throws nothing but a `BackupError`. */
export async function readBackup(
  file: Pick<Blob, 'size' | 'arrayBuffer'>,
  rules: Rules,
): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BackupError('too-big', t('tooLarge'));
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BackupError('unreadable', t('notRead'));
  });
  const raw = parseJson(new Uint8Array(buffer));
  if (!isObject(raw) || raw.app !== BACKUP_APP) throw foreign(t('notBackup'));
  const { format, results, lists, reports = [], items = [], records } = raw;
  if (isNewerThan(BACKUP_FORMAT, raw)) throw newer();
  if (format !== 1 && format !== 2 && format !== BACKUP_FORMAT) throw damaged(t('noFormat'));
  if (!Array.isArray(results)) throw damaged(t('noResults'));
  if (!Array.isArray(lists)) throw damaged(t('noLists'));
  if (!isObject(records) || Array.isArray(records)) throw damaged(t('noRecords'));

  await pause();
  const checked = <Value>(
    section: unknown,
    check: (item: unknown, position: number) => Value,
  ): Promise<Value[]> =>
    mapWithPauses('checking', [section].flat(), (item, n) => check(item, n + 1));
  return {
    results: await checked(results, (item, position) => checkResult(item, rules, position)),
    lists: await checked(lists, checkList),
    reports: await checked(reports, checkReport),
    items: await checked(items, checkItem),
    records: Object.entries(records).map(([key, item]) => [key, checkRecord(key, item, rules)]),
  };
}
