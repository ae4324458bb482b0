// How items are written, deleted and joined inside a transaction. Features use items.ts.
import * as v from 'valibot';
import { now } from '../platform/clock.ts';
import type { AnyTransaction, Transaction } from '../platform/database.ts';
import { mapRequests } from '../platform/long-work.ts';
import { readText } from '../platform/storage.ts';
import { usesKey } from './keys.ts';

export const ITEM_FORMAT = 1;

/**
 * Something that a feature keeps, or what is left of it once deleted. Lists and reports have stores
 * of their own, and an item with no data marks whether one of them is deleted.
 */
export interface Item {
  readonly format: typeof ITEM_FORMAT;
  readonly kind: string;
  /** A path. Deleting `a` deletes `a/b`, whatever its kind. */
  readonly id: string;
  /** How often it has been deleted or brought back, so it is odd while the item is deleted. */
  readonly life: number;
  /** When it was last edited, or just after the edit before if the clock is behind. */
  readonly at: number;
  readonly data?: unknown;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

export const itemSchema: v.GenericSchema<unknown, Item> = v.object({
  format: v.literal(ITEM_FORMAT),
  kind: name,
  id: name,
  life: count,
  at: count,
  data: v.optional(v.unknown()),
});

export const isItem = (raw: unknown): raw is Item => v.is(itemSchema, raw);
export const isLive = ({ life }: Pick<Item, 'life'>): boolean => life % 2 === 0;

export const isDeleted = (raw: unknown): raw is Item => isItem(raw) && !isLive(raw);

const LAST_CHARACTER = '\uffff';

/** The keys of one kind's items whose ids begin with `prefix`. */
export const rangeOf = (kind: string, prefix = ''): IDBKeyRange =>
  IDBKeyRange.bound([kind, prefix], [kind, prefix + LAST_CHARACTER]);

/** The ids below one, for the index `id`. */
export const below = (id: string): IDBKeyRange =>
  IDBKeyRange.bound(`${id}/`, `${id}/${LAST_CHARACTER}`);

/** A store of the database, and a key in it. */
export type DatabaseKey =
  | readonly [store: 'summaries' | 'lists' | 'reports', id: string]
  | readonly [store: 'items', key: [kind: string, id: string]];

/** Queues a change for linked devices in the transaction that makes it, so that none is missed. */
export async function queueChange(
  transaction: Transaction,
  dbKeys: readonly DatabaseKey[],
): Promise<void> {
  if (dbKeys.length > 0 && readText(usesKey('sync')) !== null)
    await transaction.objectStore('unsent').add(dbKeys);
}

export async function putItems(transaction: Transaction, items: readonly Item[]): Promise<void> {
  await Promise.all([
    ...items.map((item) => transaction.objectStore('items').put(item)),
    queueChange(
      transaction,
      items.map(({ kind, id }): DatabaseKey => ['items', [kind, id]]),
    ),
  ]);
}

/** The item once it is deleted, or brought back with its data still to be added. */
export function nextLife({ kind, id, life, at }: Item): Item {
  return { format: ITEM_FORMAT, kind, id, life: life + 1, at };
}

async function deleteBelow(transaction: Transaction, ids: readonly string[]): Promise<void> {
  const index = transaction.objectStore('items').index('id');
  const found = await mapRequests('checking', ids, (id) => index.getAll(below(id)));
  const live = found.flat().filter((raw): raw is Item => isItem(raw) && isLive(raw));
  await putItems(transaction, live.map(nextLife));
}

/** Deletes items for good, with all below them, or brings back the marks of deleted ones. */
export async function setDeleted(
  transaction: Transaction,
  kind: string,
  ids: readonly string[],
  deleted: boolean,
): Promise<void> {
  const stored = await Promise.all(
    ids.map((id) => transaction.objectStore('items').get([kind, id])),
  );
  const changed = ids.flatMap((id, index) => {
    const item = stored[index] ?? { format: ITEM_FORMAT, kind, id, life: 0, at: now() };
    return isItem(item) && isDeleted(item) !== deleted ? nextLife(item) : [];
  });
  await putItems(transaction, changed);
  if (deleted) await deleteBelow(transaction, ids);
}

export async function deletedIds(
  transaction: AnyTransaction,
  kind: string,
  prefix = '',
): Promise<Set<string>> {
  const items: unknown[] = await transaction.objectStore('items').getAll(rangeOf(kind, prefix));
  return new Set(items.filter(isDeleted).map(({ id }) => id));
}

/** Of some ids, those that are below a deleted item. */
export async function orphansAmong(
  transaction: Transaction,
  ids: readonly string[],
): Promise<Set<string>> {
  const above = (id: string): string[] =>
    [...id.matchAll(/\//g)].map(({ index }) => id.slice(0, index));
  const index = transaction.objectStore('items').index('id');
  const found = await mapRequests('checking', [...new Set(ids.flatMap(above))], (id) =>
    index.getAll(id),
  );
  const deleted = new Set(found.flat().flatMap((raw) => (isDeleted(raw) ? raw.id : [])));
  return new Set(ids.filter((id) => above(id).some((each) => deleted.has(each))));
}

/** Any two copies of an item are in one order, so every device picks the same. */
function isLater(a: Item, b: Item): boolean {
  if (a.life !== b.life) return a.life > b.life;
  if (a.at !== b.at) return a.at > b.at;
  return JSON.stringify(a.data ?? null) > JSON.stringify(b.data ?? null);
}

export interface ItemChanges {
  /** The copies that won, whether they are live or deleted. */
  readonly taken: readonly Item[];
  /** How many of them added or changed data, and how many deleted it. */
  readonly added: number;
  readonly removed: number;
}

/** Joins items from elsewhere to those stored. One that cannot be read here is left alone. */
export async function mergeItems(
  transaction: Transaction,
  incoming: readonly Item[],
): Promise<ItemChanges> {
  const store = transaction.objectStore('items');
  const latest = new Map<string, Item>();
  for (const item of incoming) {
    const key = JSON.stringify([item.kind, item.id]);
    const rival = latest.get(key);
    if (!rival || isLater(item, rival)) latest.set(key, item);
  }
  const items = [...latest.values()];
  const stored = await mapRequests('checking', items, ({ kind, id }) => store.get([kind, id]));
  let removed = 0;
  const taken = items.filter((item, index) => {
    const here = stored[index];
    if (here === undefined) return true;
    if (!isItem(here) || !isLater(item, here)) return false;
    if (isDeleted(item) && here.data !== undefined) removed += 1;
    return true;
  });
  await mapRequests('saving', taken, (item) => store.put(item));

  // One device may have added to what another deleted.
  const live = taken.filter(isLive);
  const orphans = await orphansAmong(
    transaction,
    live.map(({ id }) => id),
  );
  await putItems(transaction, live.filter(({ id }) => orphans.has(id)).map(nextLife));
  await deleteBelow(
    transaction,
    taken.filter(isDeleted).map(({ id }) => id),
  );
  const added = live.filter(({ id, data }) => data !== undefined && !orphans.has(id)).length;
  return { taken, added, removed };
}
