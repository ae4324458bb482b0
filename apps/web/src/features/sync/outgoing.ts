// What this device has that its log lacks. Every write to the database queues its key in `unsent`.
import * as v from 'valibot';
import { changeDatabase, readDatabase, type AnyTransaction } from '../../platform/database.ts';
import { mapRequests } from '../../platform/long-work.ts';
import { isDeleted, isItem, queueChange, type DatabaseKey } from '../../storage/merge-items.ts';
import { mapStore } from '../../storage/read-all.ts';
import { parseSummary, saveOf, type Summary } from '../../storage/summary.ts';
import type { Backup } from '../backup/check.ts';
import { listSchema } from '../lists/list.ts';
import { LIST_VERSION, versionOf } from '../lists/versions.ts';
import { reportSchema } from '../reports/report.ts';
import { roundIdOf } from '../results/outbox.ts';
import type { Thing } from './entries.ts';

type Store = DatabaseKey[0];

/** A thing that can be sent, with its key in the database, and text that is equal for its copies on any device. */
interface Held {
  readonly dbKey: DatabaseKey;
  readonly thing: Thing;
  readonly fingerprint: string;
}

/** Two devices may hold one ending under different ids, and with different late facts. */
const resultFingerprint = (summary: Summary, save: unknown): string =>
  `${roundIdOf(summary)} ${summary.origin === 'room' ? '' : summary.finishedAt} ${Boolean(save)}`;

const listFingerprint = (list: Backup['lists'][number]): string => `${list.id} ${versionOf(list)}`;

/** `undefined` for a record that is gone, damaged or newer. */
function heldOf(store: Store, record: unknown, log?: unknown): Held | undefined {
  if (store === 'summaries') {
    const summary = parseSummary(record);
    const save = saveOf(log) ?? null;
    if (!summary) return undefined;
    const fingerprint = resultFingerprint(summary, save);
    return { dbKey: [store, summary.id], thing: ['result', { ...summary, save }], fingerprint };
  }
  if (store === 'items') {
    if (!isItem(record)) return undefined;
    const dbKey: DatabaseKey = [store, [record.kind, record.id]];
    return { dbKey, thing: ['item', record], fingerprint: JSON.stringify(record) };
  }
  if (store === 'lists') {
    const { success, output } = v.safeParse(listSchema, record);
    if (!success) return undefined;
    return {
      dbKey: [store, output.id],
      thing: ['list', output],
      fingerprint: listFingerprint(output),
    };
  }
  const { success, output } = v.safeParse(reportSchema, record);
  if (!success) return undefined;
  return {
    dbKey: [store, output.id],
    thing: ['report', output],
    fingerprint: JSON.stringify(output),
  };
}

/**
 * Items go first and by id. Another device may read between two entries, and must not meet an item
 * before the one above it has come back, or a list before the end of the version that it replaces.
 */
function inOrder(held: readonly (Held | undefined)[]): Held[] {
  const rank = ({ dbKey: [store, key] }: Held): string => (store === 'items' ? `0${key[1]}` : '1');
  return held
    .filter((each) => each !== undefined)
    .sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

async function everythingHeld(transaction: AnyTransaction): Promise<Held[]> {
  const stores = (['items', 'lists', 'reports', 'summaries'] as const).map((store) =>
    mapStore(transaction, store, (record, log) => heldOf(store, record, log)),
  );
  return inOrder((await Promise.all(stores)).flat());
}

export async function everything(): Promise<Thing[]> {
  return (await readDatabase(everythingHeld)).map(({ thing }) => thing);
}

/** Replaces the queue with all that is here and is not in a whole log. */
export function queueMissing({ results, lists, reports, items }: Backup): Promise<void> {
  const known = new Set([
    ...results.flatMap(({ summary, log }) => [
      resultFingerprint(summary, log.save),
      resultFingerprint(summary, null),
    ]),
    ...lists.map(listFingerprint),
    ...[...reports, ...items].map((each) => JSON.stringify(each)),
  ]);
  return changeDatabase(async (transaction) => {
    const missing = (await everythingHeld(transaction)).filter(
      ({ fingerprint }) => !known.has(fingerprint),
    );
    await transaction.objectStore('unsent').clear();
    await queueChange(
      transaction,
      missing.map(({ dbKey }) => dbKey),
    );
  });
}

export interface Unsent {
  readonly things: readonly Thing[];
  /** Whether they delete something, whose bytes the log then has no reason to keep. */
  readonly deletes: boolean;
  /** The last key of the queue that they cover, unless it is empty. */
  readonly through: IDBValidKey | undefined;
}

/** Past so many, reading everything is quicker than asking for each thing. */
const MOST_ASKED_FOR = 2000;

/** What the database holds at some keys. The map has each under its text. */
async function heldAt(
  transaction: AnyTransaction,
  dbKeys: ReadonlyMap<string, DatabaseKey>,
): Promise<Held[]> {
  if (dbKeys.size > MOST_ASKED_FOR)
    return (await everythingHeld(transaction)).filter(({ dbKey }) => dbKeys.has(String(dbKey)));
  const held = await mapRequests('reading', [...dbKeys.values()], async ([store, key]) => {
    const log = store === 'summaries' ? transaction.objectStore('logs').get(key) : undefined;
    return heldOf(store, await transaction.objectStore(store).get(key), await log);
  });
  return inOrder(held);
}

export function readUnsent(): Promise<Unsent> {
  return readDatabase(async (transaction) => {
    const queue = transaction.objectStore('unsent');
    const [keys, changes] = await Promise.all([queue.getAllKeys(), queue.getAll()]);
    const dbKeys = new Map(
      (changes as DatabaseKey[][]).flat().map((dbKey) => [String(dbKey), dbKey]),
    );
    const things = (await heldAt(transaction, dbKeys)).map(({ thing }) => thing);
    // An edit to a list deletes a version too.
    const isEdit = things.some(([type]) => type === 'list');
    const deletes = things.some(
      ([, raw]) => isDeleted(raw) && !(isEdit && raw.kind === LIST_VERSION),
    );
    return { things, deletes, through: keys.at(-1) };
  });
}

export function markSent(through: IDBValidKey): Promise<void> {
  return changeDatabase((transaction) =>
    transaction.objectStore('unsent').delete(IDBKeyRange.upperBound(through)),
  );
}
