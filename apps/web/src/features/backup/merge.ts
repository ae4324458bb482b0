// The one merge, behind importing a backup and syncing linked devices.
import { changeDatabase, problemOf, type Transaction } from '../../platform/database.ts';
import { mapRequests } from '../../platform/long-work.ts';
import { readText, storedKeys, tellOwnTab, writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { noteUse } from '../../storage/items.ts';
import { listProgressKey, parseKey } from '../../storage/keys.ts';
import {
  isDeleted,
  mergeItems,
  nextLife,
  queueChange,
  type Item,
  type DatabaseKey,
} from '../../storage/merge-items.ts';
import { RECORD_FORMAT, storedRecord } from '../../storage/record.ts';
import { peek } from '../../storage/round.ts';
import { LIST_VERSION, versionOf } from '../lists/versions.ts';
import { PUPIL_MARK, pupilMark, REPORT_MARK } from '../reports/deletions.ts';
import { fileOutbox } from '../results/outbox.ts';
import { BackupError, isObject, same, type Backup, type Rules, type Source } from './check.ts';
import { listsToAdd, mergeLists } from './merge-lists.ts';
import { loadMergeRecord, type MergeRecord } from './merge-records.ts';
import { mergeReports } from './merge-reports.ts';
import { mergeResults } from './merge-results.ts';
import { endedAs, isBegun, isPlaying, LEFT_ROUND, resultEnding, wasLeft } from './merge-rounds.ts';

const t = portalText('backup');

/** What a merge did. */
export interface Added {
  readonly results: number;
  /** Results that were here already, but damaged or without their moves. */
  readonly repaired: number;
  readonly lists: number;
  /** Class reports that are new, or have new results. */
  readonly reports: number;
  /** Items of classes and tables that are new or edited. */
  readonly items: number;
  /** Rounds in progress. */
  readonly rounds: number;
  /** Things that were here, and had been deleted there. */
  readonly removed: number;
  /** Whether any setting, choice or best was taken. */
  readonly preferences: boolean;
  /** Whether this device kept a setting or choice that the backup has otherwise. */
  readonly kept: boolean;
  /** What a backup holds that has been deleted here. Merging it again with these items revives it. */
  readonly revivals: readonly Item[];
}

const isRound = (key: string): boolean => parseKey(key)?.type === 'round';

/**
 * A shared list's marks and its open round must agree, so they come from one device or the other.
 */
function sharedListOf(key: string): string | undefined {
  const parsed = parseKey(key);
  if (parsed?.type === 'list-progress') return key.slice(listProgressKey('').length);
  return parsed?.type === 'round' && parsed.origin.kind === 'list' ? parsed.origin.key : undefined;
}

/** The records that are to change, and their new data. */
async function recordChanges(
  transaction: Transaction,
  records: Backup['records'],
  mergeRecord: MergeRecord,
): Promise<Map<string, unknown>> {
  const begunLists = new Set<unknown>(storedKeys('').flatMap((key) => sharedListOf(key) ?? []));
  const isOver = async (key: string, round: unknown): Promise<boolean> =>
    isObject(round) &&
    isPlaying(round) &&
    ((await resultEnding(transaction, key, round)) !== undefined ||
      (await wasLeft(transaction, round)));

  const changes = new Map<string, unknown>();
  const held = (key: string): unknown =>
    changes.get(key) ?? storedRecord(key, (data) => data).read();
  for (const [key, there] of records) {
    if (begunLists.has(sharedListOf(key)) || (await isOver(key, there))) continue;
    const here = held(key);
    const isHereOver = isPlaying(there) && (await isOver(key, here));
    // It is a newer release's record, which is left alone.
    if (here === undefined && readText(key) !== null) continue;
    const data = isHereOver ? there : mergeRecord(key, here, there);
    if (!same(data, here)) changes.set(key, data);
  }

  // A round that was finished elsewhere shows its ending here.
  for (const key of new Set([...storedKeys(''), ...changes.keys()])) {
    const round = changes.get(key) ?? peek(key);
    if (!isRound(key) || sharedListOf(key) || !isObject(round) || !round.id) continue;
    const result = await resultEnding(transaction, key, round);
    const ended = result && (await endedAs(transaction, round, result));
    if (ended && ended !== round) changes.set(key, ended);
  }
  return changes;
}

/** Whether one of the backup's settings or choices is not what this device now has. */
function differs([key, there]: Backup['records'][number]): boolean {
  const type = parseKey(key)?.type;
  if (type !== 'settings' && type !== 'choices' && type !== 'aids') return false;
  const here = storedRecord(key, (data) => data).read();
  return (
    isObject(there) &&
    Object.entries(there).some(([name, value]) => !isObject(here) || !same(here[name], value))
  );
}

async function revivalsOf(transaction: Transaction, backup: Backup): Promise<Item[]> {
  const lacking = new Set(
    listsToAdd(await transaction.objectStore('lists').getAll(), backup.lists).map(versionOf),
  );
  const wanted: Pick<Item, 'kind' | 'id' | 'data'>[] = [
    ...[...lacking].map((id) => ({ kind: LIST_VERSION, id })),
    ...backup.reports.flatMap(({ id, pupils }) => [
      { kind: REPORT_MARK, id },
      ...pupils.map((pupil) => ({ kind: PUPIL_MARK, id: pupilMark(id, pupil) })),
    ]),
    ...backup.items.filter(({ data }) => data !== undefined),
  ];
  const store = transaction.objectStore('items');
  const stored = await mapRequests('checking', wanted, ({ kind, id }) => store.get([kind, id]));
  return wanted.flatMap(({ data }, index) => {
    const here = stored[index];
    return isDeleted(here) ? { ...nextLife(here), ...(data !== undefined && { data }) } : [];
  });
}

/** Adds what came from elsewhere to what is stored: all of it or, with a `BackupError`, none. */
export async function merge(incoming: Backup, rules: Rules, source: Source): Promise<Added> {
  const [mergeRecord] = await Promise.all([loadMergeRecord(), fileOutbox()]);
  const before = new Map<string, string | null>();
  let added: Added;
  try {
    added = await changeDatabase(async (transaction) => {
      const results = await mergeResults(transaction, incoming.results, rules);
      const items = await mergeItems(transaction, incoming.items);
      const lists = await mergeLists(transaction, incoming.lists, source);
      const reports = await mergeReports(transaction, incoming.reports, items.taken, source);
      const revivals = source === 'backup' ? await revivalsOf(transaction, incoming) : [];
      if (source === 'backup') {
        await queueChange(transaction, [
          ...[...results.added, ...results.repaired].map((id): DatabaseKey => ['summaries', id]),
          ...items.taken.map(({ kind, id }): DatabaseKey => ['items', [kind, id]]),
        ]);
      }

      // Inside the transaction, so that a full localStorage undoes the rest.
      const seen = new Map(storedKeys('').map((key) => [key, readText(key)]));
      const changes = await recordChanges(transaction, incoming.records, mergeRecord);
      for (const [key, data] of changes) {
        const text = readText(key);
        // The player has moved while the database was answering, and that move must not be undone.
        if (text !== null && text !== seen.get(key)) continue;
        before.set(key, text);
        const written = writeText(key, JSON.stringify({ format: RECORD_FORMAT, data }));
        if (!written) throw new Error(`There is no room for ${key}.`);
      }
      const leftRounds = items.taken.filter(({ kind }) => kind === LEFT_ROUND);
      return {
        results: results.added.length,
        repaired: results.repaired.length,
        lists: lists.added,
        reports: reports.added,
        items: items.added - leftRounds.length,
        rounds: [...changes.values()].filter(isBegun).length,
        removed: lists.removed + reports.removed + items.removed,
        preferences: ![...changes.keys()].every(isRound),
        kept: incoming.records.some(differs),
        revivals,
      };
    });
  } catch (error) {
    for (const [key, text] of [...before].reverse()) writeText(key, text);
    throw new BackupError(
      'unsaved',
      problemOf(error) === 'newer' ? t('newerHere') : t('notStored'),
    );
  }
  for (const kind of new Set(incoming.items.map((item) => item.data !== undefined && item.kind)))
    if (kind) noteUse(kind);
  if (before.size > 0) tellOwnTab();
  return added;
}
