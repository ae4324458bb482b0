import { changeDatabase, problemOf } from '../../platform/database.ts';
import { readText, storedKeys, writeText } from '../../platform/storage.ts';
import { fileOutbox } from '../results/outbox.ts';
import { RECORD_FORMAT, storedRecord } from '../../storage/record.ts';
import { fieldsOf } from '@parlour/games/kit';
import type { Rules } from './check.ts';
import { BackupError, type Backup } from './format.ts';
import { listsToAdd } from './merge-lists.ts';
import { mergeRecord, movesOf } from './merge-records.ts';
import { mergeResults } from './merge-results.ts';

/** What an import added. */
export interface Added {
  readonly results: number;
  /** Results that were here already, but damaged or without their moves. */
  readonly repaired: number;
  readonly lists: number;
  /** Rounds in progress. */
  readonly rounds: number;
  /** Whether any setting, choice or best was taken. */
  readonly preferences: boolean;
}

interface Change {
  readonly key: string;
  readonly before: string | null;
  readonly data: unknown;
}

const NOT_STORED = {
  unsaved: 'The backup could not be stored: this browser’s storage is blocked or full.',
  newer: 'The data in this browser is from a newer version of Parlour. Update, then try again.',
};

/** A shared list's marks and its open round must agree, so they come from one device or the other. */
const sharedListOf = (key: string): string | undefined =>
  /^(?:list-progress|round:[^:]+:list):(.+)$/.exec(key)?.[1];

function recordChanges(records: Backup['records'], finished: ReadonlySet<unknown>): Change[] {
  const begunLists = new Set<unknown>(storedKeys('').flatMap((key) => sharedListOf(key) ?? []));
  return [...records].flatMap(([key, there]) => {
    const { id, status } = fieldsOf(there);
    if ((status === 'playing' && finished.has(id)) || begunLists.has(sharedListOf(key))) return [];
    const here = storedRecord(key, (data) => data).read();
    const before = readText(key);
    // It is a newer release's record, which is left alone.
    if (here === undefined && before !== null) return [];
    const data = mergeRecord(key, here, there);
    return JSON.stringify(data) === JSON.stringify(here) ? [] : { key, before, data };
  });
}

/** Adds a backup to what is stored: all of it or, with a `BackupError`, none. */
export async function mergeBackup(backup: Backup, rules: Rules): Promise<Added> {
  await fileOutbox();
  let changes: Change[] = [];
  try {
    return await changeDatabase(async (transaction) => {
      const finished = new Set(await transaction.objectStore('summaries').getAllKeys());
      const counts = await mergeResults(transaction, backup.results, finished, rules);
      const listStore = transaction.objectStore('lists');
      const lists = listsToAdd(await listStore.getAll(), backup.lists);
      await Promise.all(lists.map((list) => listStore.add(list)));

      // Inside the transaction, so that a full localStorage undoes the rest.
      changes = recordChanges(backup.records, finished);
      for (const { key, data } of changes) {
        const written = writeText(key, JSON.stringify({ format: RECORD_FORMAT, data }));
        if (!written) throw new Error(`There is no room for ${key}.`);
      }
      const rounds = changes.filter(
        ({ data }) => fieldsOf(data).status === 'playing' && movesOf(data).length > 0,
      );
      const preferences = changes.some(({ key }) => !key.startsWith('round:'));
      return { ...counts, lists: lists.length, rounds: rounds.length, preferences };
    });
  } catch (error) {
    for (const { key, before } of [...changes].reverse()) writeText(key, before);
    throw new BackupError('unsaved', NOT_STORED[problemOf(error)]);
  }
}
