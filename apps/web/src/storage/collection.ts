import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import {
  changeDatabase,
  problemOf,
  readDatabase,
  watchDatabase,
  type Transaction,
} from '../platform/database.ts';
import { askToPersist } from '../platform/storage.ts';
import { queueChange } from './merge-items.ts';
import { isNewerThan, reportStorage } from './record.ts';

interface Dated {
  readonly id: string;
  readonly updatedAt: number;
}

/**
 * Marks, in the same transaction, what a write deletes or brings back, so that a merge can tell.
 * It gives the item to store, if any. `before` is the stored one, and `after` is absent for a removal.
 */
export type MarkChange<Item> = (
  transaction: Transaction,
  before: Item | undefined,
  after: Item | undefined,
) => Promise<Item | undefined>;

/** Things that the player made, in one store of the database. */
export interface Collection<Item> {
  /** All of them, the latest first; `null` until `watch` has read them. */
  readonly useItems: UseBoundStore<StoreApi<readonly Item[] | null>>;
  /** Fills `useItems` and keeps it in step with other tabs, until the returned function is called. */
  readonly watch: () => () => void;
  /** All of them, as they are now. */
  readonly read: () => Promise<readonly Item[]>;
  /** An `'unavailable'` one may yet come back: the database failed, or the record cannot be read. */
  readonly find: (id: string) => Promise<Item | 'missing' | 'unavailable'>;
  /** False if it could not be stored. It then lasts as long as the page. */
  readonly save: (item: Item, mark?: MarkChange<Item>) => Promise<boolean>;
  /** False if it could not be removed. */
  readonly remove: (id: string) => Promise<boolean>;
}

export function createCollection<Item extends Dated>(
  name: 'lists' | 'reports',
  schema: v.GenericSchema<unknown, Item>,
  latestFormat: number,
  markChange: MarkChange<Item>,
): Collection<Item> {
  const useItems = create<readonly Item[] | null>(() => null);
  const unsaved = new Map<string, Item>();

  /** A record that cannot be read stays where it is, and the player is told. */
  function parseRecord(record: unknown): Item[] {
    const parsed = v.safeParse(schema, record);
    if (parsed.success) return [parsed.output];
    reportStorage(isNewerThan(latestFormat, record) ? 'newer' : 'damaged');
    return [];
  }

  /** `undefined` if the database will not answer, which is not the same as having none. */
  async function storedRecords(id?: string): Promise<unknown[] | undefined> {
    try {
      return await readDatabase((transaction) => transaction.objectStore(name).getAll(id));
    } catch (error) {
      reportStorage(problemOf(error));
      return undefined;
    }
  }

  async function refresh(): Promise<void> {
    const stored = (await storedRecords())?.flatMap(parseRecord) ?? [];
    const items = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
    useItems.setState(
      items.sort((a, b) => b.updatedAt - a.updatedAt),
      true,
    );
  }

  return {
    useItems,
    watch() {
      void refresh();
      return watchDatabase(() => void refresh());
    },
    async read() {
      await refresh();
      return useItems.getState() ?? [];
    },
    async find(id) {
      const records = await storedRecords(id);
      if (records?.length === 0) return 'missing';
      return records?.flatMap(parseRecord)[0] ?? 'unavailable';
    },
    async save(item, mark = markChange) {
      askToPersist();
      try {
        await changeDatabase(async (transaction) => {
          const store = transaction.objectStore(name);
          const before = await store.get(item.id);
          // This throws rather than overwrite what cannot be read.
          const after = await mark(transaction, v.parse(v.optional(schema), before), item);
          if (after)
            await Promise.all([store.put(after), queueChange(transaction, [[name, item.id]])]);
        });
        unsaved.delete(item.id);
      } catch (error) {
        reportStorage(problemOf(error));
        unsaved.set(item.id, item);
      }
      // A room saves its report after every answer, and shows none of the others.
      if (useItems.getState()) await refresh();
      return !unsaved.has(item.id);
    },
    async remove(id) {
      const wasUnsaved = unsaved.delete(id);
      let removed = true;
      try {
        await changeDatabase(async (transaction) => {
          const store = transaction.objectStore(name);
          const before = v.safeParse(schema, await store.get(id));
          if (before.success) await markChange(transaction, before.output, undefined);
          await store.delete(id);
        });
      } catch (error) {
        reportStorage(problemOf(error));
        removed = wasUnsaved;
      }
      await refresh();
      return removed && !useItems.getState()?.some((item) => item.id === id);
    },
  };
}
