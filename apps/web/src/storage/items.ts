import { useCallback } from 'react';
import * as v from 'valibot';
import { now } from '../platform/clock.ts';
import { changeDatabase, problemOf, readDatabase, type Transaction } from '../platform/database.ts';
import { askToPersist, readText, tellOwnTab, writeText } from '../platform/storage.ts';
import { usesKey } from './keys.ts';
import {
  below,
  isDeleted,
  isItem,
  isLive,
  ITEM_FORMAT,
  itemSchema,
  orphansAmong,
  putItems,
  rangeOf,
  setDeleted,
  type Item,
} from './merge-items.ts';
import { isNewerThan, reportStorage } from './record.ts';
import { useRead } from './use-read.ts';

interface Identified {
  /** A path of at most 200 characters. It outlives a deletion, so it should hold no name. */
  readonly id: string;
}

/** The folder of a feature, and a noun. */
type Kind = `${string}/${string}`;

/** One kind of thing that a feature keeps. A write answers false if it could not be stored. */
export interface Items<Data extends Identified> {
  /** Those whose id begins with `prefix`, by id. One that cannot be read is reported and left out. */
  readonly read: (prefix?: string) => Promise<Data[]>;
  /** An `'unavailable'` one may yet come back: the database failed, or it cannot be read. */
  readonly find: (id: string) => Promise<Data | 'missing' | 'deleted' | 'unavailable'>;
  /** Passes over one that is deleted, unless it is to `revive`, and any below a deleted one. */
  readonly save: (
    data: Data | readonly Data[],
    options?: { readonly revive?: boolean },
  ) => Promise<boolean>;
  /** Reads and writes in one transaction. If `change` gives `undefined`, nothing is written. */
  readonly update: (
    id: string,
    change: (data: Data | undefined) => Data | undefined,
  ) => Promise<boolean>;
  /** Also removes the items of any kind whose ids begin with one of these and a slash. */
  readonly remove: (...ids: string[]) => Promise<boolean>;
}

/** Has every page start the background work of the feature that a kind belongs to. */
export function noteUse(kind: string): void {
  const [feature = '', noun] = kind.split('/');
  if (!noun || readText(usesKey(feature)) !== null) return;
  if (writeText(usesKey(feature), '1')) tellOwnTab();
}

/** Thrown to end a transaction that has nothing to write, so that no watcher hears of it. */
const UNCHANGED = new Error('Nothing has changed.');

async function write(work: (transaction: Transaction) => Promise<unknown>): Promise<boolean> {
  try {
    await changeDatabase(work);
  } catch (error) {
    if (error === UNCHANGED) return true;
    reportStorage(problemOf(error));
    return false;
  }
  return true;
}

function createKind<Data extends Identified>(
  store: 'items' | 'device',
  kind: Kind,
  schema: v.GenericSchema<unknown, Data>,
): Omit<Items<Data>, 'remove'> {
  /** The data of a live item. One that cannot be read stays where it is, and the player is told. */
  function dataOf(record: unknown): Data | undefined {
    const data = isItem(record) ? record.data : record;
    const parsed = v.safeParse(schema, data);
    if (parsed.success) return parsed.output;
    reportStorage(isNewerThan(ITEM_FORMAT, data) ? 'newer' : 'damaged');
    return undefined;
  }

  async function recordsAt(key: IDBKeyRange | string[]): Promise<unknown[] | undefined> {
    try {
      return await readDatabase((transaction) => transaction.objectStore(store).getAll(key));
    } catch (error) {
      reportStorage(problemOf(error));
      return undefined;
    }
  }

  async function edit(
    ids: readonly string[],
    change: (before: Data | undefined, index: number) => Data | undefined,
    revive = false,
  ): Promise<boolean> {
    const isStored = await write(async (transaction) => {
      const objects = transaction.objectStore(store);
      const records = await Promise.all(ids.map((id) => objects.get([kind, id])));
      const orphans = store === 'items' ? await orphansAmong(transaction, ids) : undefined;
      const edits = ids.flatMap((id, index): Item | [] => {
        const record = records[index];
        const last = record === undefined ? undefined : v.parse(itemSchema, record);
        const { life = 0, at = -1 } = last ?? {};
        const wasDeleted = !isLive({ life });
        if (orphans?.has(id) || (wasDeleted && !revive)) return [];
        // This throws rather than overwrite what cannot be read.
        const before = last && !wasDeleted ? v.parse(schema, last.data) : undefined;
        const data = change(before, index);
        if (!data || JSON.stringify(data) === JSON.stringify(last?.data)) return [];
        const version = { life: wasDeleted ? life + 1 : life, at: Math.max(now(), at + 1) };
        return v.parse(itemSchema, { format: ITEM_FORMAT, kind, id, ...version, data });
      });
      if (edits.length === 0) throw UNCHANGED;
      if (store === 'device') return Promise.all(edits.map((item) => objects.put(item)));
      askToPersist();
      return putItems(transaction, edits);
    });
    if (isStored && ids.length > 0) noteUse(kind);
    return isStored;
  }

  return {
    async read(prefix) {
      const records = (await recordsAt(rangeOf(kind, prefix))) ?? [];
      return records.flatMap((record) => (isDeleted(record) ? [] : (dataOf(record) ?? [])));
    },
    async find(id) {
      const records = await recordsAt([kind, id]);
      if (records?.length === 0) return 'missing';
      if (isDeleted(records?.[0])) return 'deleted';
      return (records && dataOf(records[0])) ?? 'unavailable';
    },
    save(data, options) {
      const all = [data].flat() as Data[];
      return edit(
        all.map(({ id }) => id),
        (_, index) => all[index],
        options?.revive,
      );
    },
    update: (id, change) => edit([id], change),
  };
}

/**
 * Items that are in backups and follow linked devices. A deletion beats any edit, and otherwise the
 * later edit wins whole, so whatever two devices may change apart should be an item of its own.
 */
export function createItems<Data extends Identified>(
  kind: Kind,
  schema: v.GenericSchema<unknown, Data>,
): Items<Data> {
  return {
    ...createKind('items', kind, schema),
    remove: (...ids) => write((transaction) => setDeleted(transaction, kind, ids, true)),
  };
}

/** Items that stay on this device, such as a cache or an outbox. Removing one leaves no trace. */
export function createDeviceItems<Data extends Identified>(
  kind: Kind,
  schema: v.GenericSchema<unknown, Data>,
): Items<Data> {
  return {
    ...createKind('device', kind, schema),
    remove: (...ids) =>
      write(async (transaction) => {
        const store = transaction.objectStore('device');
        const lower = await Promise.all(ids.map((id) => store.index('id').getAllKeys(below(id))));
        const keys = [...ids.map((id) => [kind, id]), ...lower.flat()];
        await Promise.all(keys.map((key) => store.delete(key)));
      }),
  };
}

/** What `read` gives, kept up to date with every tab; `undefined` until it first answers. */
export function useItems<Data extends Identified>(
  { read }: Items<Data>,
  prefix = '',
): readonly Data[] | undefined {
  const readPrefix = useCallback(() => read(prefix), [read, prefix]);
  const last = useRead(readPrefix);
  return last?.by === readPrefix ? last.value : undefined;
}
