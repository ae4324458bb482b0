import { isNewerThan } from '../../storage/summary.ts';
import { utf16Of } from '../../platform/encoding.ts';
import { fieldsOf } from '@parlour/games/kit';
import { checkList, checkRecord, checkResult, type Rules } from './check.ts';
import {
  BACKUP_APP,
  BACKUP_FORMAT,
  BackupError,
  damaged,
  MAX_BACKUP_BYTES,
  newer,
  type Backup,
} from './format.ts';
import { mapInTurns } from './in-turns.ts';

const SIGNATURE = new RegExp(`"app"\\s*:\\s*"${BACKUP_APP}"`);

function foreign(what: string): BackupError {
  const advice = 'Choose the .json file that “Export a backup” made.';
  return new BackupError('foreign', `This file is ${what}. ${advice}`);
}

function parseJson(bytes: Uint8Array): unknown {
  const encoding = utf16Of(bytes) ?? 'utf-8';
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    const text = new TextDecoder(encoding).decode(bytes);
    if (!text.trim()) throw foreign('empty');
    if (!SIGNATURE.test(text)) throw foreign('not a Parlour backup');
    const isText = error instanceof SyntaxError;
    throw damaged(
      isText ? 'it is cut short or is no longer valid JSON' : 'it is not valid UTF-8 text',
    );
  }
}

/** Checks a whole file before anything is stored. It throws nothing but a `BackupError`. */
export async function readBackup(
  file: Pick<Blob, 'size' | 'arrayBuffer'>,
  rules: Rules,
): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BackupError('too-big', 'This file is too large: a backup is at most 100 MB.');
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BackupError('unreadable', 'This file could not be read. It may have been moved.');
  });
  const raw = parseJson(new Uint8Array(buffer));
  const { app, format, results, lists, records } = fieldsOf(raw);
  if (app !== BACKUP_APP) throw foreign('not a Parlour backup');
  if (isNewerThan(BACKUP_FORMAT, raw)) throw newer();
  if (format !== BACKUP_FORMAT) throw damaged('it has no format version');
  if (!Array.isArray(results)) throw damaged('its results are missing');
  if (!Array.isArray(lists)) throw damaged('its lists are missing');
  if (records !== fieldsOf(records) || Array.isArray(records))
    throw damaged('its records are missing');

  return {
    results: await mapInTurns(results, (item, n) => checkResult(item, rules, `result ${n + 1}`)),
    lists: lists.map((item, n) => checkList(item, `list ${n + 1}`)),
    records: new Map(
      Object.entries(fieldsOf(records)).map(([key, item]) => [key, checkRecord(key, item, rules)]),
    ),
  };
}
