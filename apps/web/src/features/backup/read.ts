import { isNewerThan } from '../../storage/record.ts';
import { utf16Of } from '../../platform/encoding.ts';
import { fieldsOf } from '@parlour/games/kit';
import { checkList, checkRecord, checkReport, checkResult, type Rules } from './check.ts';
import {
  BACKUP_APP,
  BACKUP_FORMAT,
  BackupError,
  damaged,
  MAX_BACKUP_BYTES,
  newer,
  type Backup,
} from './format.ts';
import { mapWithPauses } from './map-with-pauses.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('backup');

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
  const { app, format, results, lists, reports = [], records } = fieldsOf(raw);
  if (app !== BACKUP_APP) throw foreign(t('notBackup'));
  if (isNewerThan(BACKUP_FORMAT, raw)) throw newer();
  if (format !== 1 && format !== BACKUP_FORMAT) throw damaged(t('noFormat'));
  if (!Array.isArray(results)) throw damaged(t('noResults'));
  if (!Array.isArray(lists)) throw damaged(t('noLists'));
  if (records !== fieldsOf(records) || Array.isArray(records)) throw damaged(t('noRecords'));

  return {
    results: await mapWithPauses(results, (item, n) => checkResult(item, rules, n + 1)),
    lists: lists.map((item, n) => checkList(item, n + 1)),
    reports: [reports].flat().map((item, n) => checkReport(item, n + 1)),
    records: Object.entries(fieldsOf(records)).map(([key, item]) => [
      key,
      checkRecord(key, item, rules),
    ]),
  };
}
