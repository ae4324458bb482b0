import { mapWithPauses } from '../../platform/long-work.ts';
import { portalText } from '../../shell/text.ts';
import { isNewerThan } from '../../storage/record.ts';
import {
  BACKUP_FORMAT,
  BackupError,
  checkItem,
  checkList,
  checkRecord,
  checkReport,
  checkResult,
  damaged,
  MAX_BACKUP_BYTES,
  newer,
  type Backup,
  type Rules,
} from './check.ts';
import { splitBackup } from './split-in-worker.ts';
import type { SplitProblem } from './split.ts';

const t = portalText('backup');

const SPLIT_ERRORS: Record<SplitProblem, ConstructorParameters<typeof BackupError>> = {
  empty: ['foreign', t('empty')],
  foreign: ['foreign', t('notBackup')],
  'not-json': ['damaged', t('notJson')],
  'not-utf8': ['damaged', t('notUtf8')],
};

/** Checks a whole file before anything is stored. It throws nothing but a `BackupError`. */
export async function readBackup(
  file: Pick<Blob, 'size' | 'arrayBuffer'>,
  rules: Rules,
): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BackupError('too-big', t('tooLarge'));
  }
  const split = await file
    .arrayBuffer()
    .then(splitBackup)
    .catch(() => {
      throw new BackupError('unreadable', t('notRead'));
    });
  if (typeof split === 'string') throw new BackupError(...SPLIT_ERRORS[split]);
  const { format, results, lists, reports, items, records } = split;
  if (isNewerThan(BACKUP_FORMAT, split)) throw newer();
  if (format !== 1 && format !== 2 && format !== BACKUP_FORMAT) throw damaged(t('noFormat'));
  if (!results) throw damaged(t('noResults'));
  if (!lists) throw damaged(t('noLists'));
  if (!records) throw damaged(t('noRecords'));

  const checked = <Value>(
    section: readonly string[],
    check: (item: unknown, position: number) => Value,
  ): Promise<Value[]> =>
    mapWithPauses('checking', section, (json, n) => check(JSON.parse(json), n + 1));
  return {
    results: await checked(results, (item, position) => checkResult(item, rules, position)),
    lists: await checked(lists, checkList),
    reports: await checked(reports, checkReport),
    items: await checked(items, checkItem),
    records: records.map(([key, json]) => [key, checkRecord(key, JSON.parse(json), rules)]),
  };
}
