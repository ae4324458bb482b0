import { fieldsOf } from '@parlour/games/kit';
import { changeDatabase, problemOf } from '../../platform/database.ts';
import { readText, storedKeys, writeText } from '../../platform/storage.ts';
import { listProgressKey, parseKey } from '../../storage/keys.ts';
import { RECORD_FORMAT, storedRecord } from '../../storage/record.ts';
import { fileOutbox } from '../results/outbox.ts';
import type { Rules } from './check.ts';
import { BackupError, type Backup } from './format.ts';
import { listsToAdd } from './merge-lists.ts';
import { loadMergeRecord, movesOf, type MergeRecord } from './merge-records.ts';
import { mergeReports } from './merge-reports.ts';
import { mergeResults } from './merge-results.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('backup');

/** What an import added. */
export interface Added {
  readonly results: number;
  /** Results that were here already, but damaged or without their moves. */
  readonly repaired: number;
  readonly lists: number;
  /** Class reports that are new, or have new results. */
  readonly reports: number;
  /** Rounds in progress. */
  readonly rounds: number;
  /** Whether any setting, choice or best was taken. */
  readonly preferences: boolean;
  /** Whether this device kept a setting or choice that the backup has otherwise. */
  readonly kept: boolean;
}

interface Change {
  readonly before: string | null;
  readonly data: unknown;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isRound = (key: string): boolean => parseKey(key)?.type === 'round';

/** A shared list's marks and its open round must agree, so they come from one device or the other. */
function sharedListOf(key: string): string | undefined {
  const parsed = parseKey(key);
  if (parsed?.type === 'list-progress') return key.slice(listProgressKey('').length);
  return parsed?.type === 'round' && parsed.origin.kind === 'list' ? parsed.origin.key : undefined;
}

/** Tells whether an unfinished round has been finished since, or is of a daily that has. */
function createFinishedCheck(
  summaries: ReadonlyMap<unknown, unknown>,
): (round: unknown) => boolean {
  const puzzle = (game: unknown, day: unknown): string => JSON.stringify([game, day]);
  const dailies = new Set(
    [...summaries.values()]
      .map(fieldsOf)
      .flatMap(({ game, day }) => (day ? puzzle(game, day) : [])),
  );
  return (round) => {
    const { id, status, origin, save } = fieldsOf(round);
    const { kind, key } = fieldsOf(origin);
    const isDone = kind === 'daily' && dailies.has(puzzle(fieldsOf(save).game, key));
    return status === 'playing' && (summaries.has(id) || isDone);
  };
}

function recordChanges(
  records: Backup['records'],
  isFinished: (round: unknown) => boolean,
  merge: MergeRecord,
): Map<string, Change> {
  const begunLists = new Set<unknown>(storedKeys('').flatMap((key) => sharedListOf(key) ?? []));
  const changes = new Map<string, Change>();
  for (const [key, there] of records) {
    if (isFinished(there) || begunLists.has(sharedListOf(key))) continue;
    const here = changes.get(key)?.data ?? storedRecord(key, (data) => data).read();
    const before = readText(key);
    // It is a newer release's record, which is left alone.
    if (here === undefined && before !== null) continue;
    const data = merge(key, here, there);
    if (!same(data, here)) changes.set(key, { before, data });
  }
  return changes;
}

/** Whether one of the backup's settings or choices is not what this device now has. */
function differs([key, there]: Backup['records'][number]): boolean {
  const type = parseKey(key)?.type;
  if (type !== 'settings' && type !== 'choices' && type !== 'aids') return false;
  const here = fieldsOf(storedRecord(key, (data) => data).read());
  return Object.entries(fieldsOf(there)).some(([name, value]) => !same(here[name], value));
}

/** Adds a backup to what is stored: all of it or, with a `BackupError`, none. */
export async function mergeBackup(backup: Backup, rules: Rules): Promise<Added> {
  const [merge] = await Promise.all([loadMergeRecord(), fileOutbox()]);
  let changes = new Map<string, Change>();
  try {
    return await changeDatabase(async (transaction) => {
      const held = await transaction.objectStore('summaries').getAll();
      const summaries = new Map(held.map((record) => [fieldsOf(record).id as string, record]));
      const counts = await mergeResults(transaction, backup.results, summaries, rules);
      const listStore = transaction.objectStore('lists');
      const lists = listsToAdd(await listStore.getAll(), backup.lists);
      await Promise.all(lists.map((list) => listStore.add(list)));
      const reports = await mergeReports(transaction, backup.reports);

      // Inside the transaction, so that a full localStorage undoes the rest.
      changes = recordChanges(backup.records, createFinishedCheck(summaries), merge);
      for (const [key, { data }] of changes) {
        const written = writeText(key, JSON.stringify({ format: RECORD_FORMAT, data }));
        if (!written) throw new Error(`There is no room for ${key}.`);
      }
      const rounds = [...changes.values()].filter(
        ({ data }) => fieldsOf(data).status === 'playing' && movesOf(data).length > 0,
      );
      return {
        ...counts,
        lists: lists.length,
        reports,
        rounds: rounds.length,
        preferences: ![...changes.keys()].every(isRound),
        kept: backup.records.some(differs),
      };
    });
  } catch (error) {
    for (const [key, { before }] of [...changes].reverse()) writeText(key, before);
    throw new BackupError(
      'unsaved',
      problemOf(error) === 'newer' ? t('newerHere') : t('notStored'),
    );
  }
}
