// A whole store in one request would be unpacked in one task, and freeze the page meanwhile.
import type { AnyTransaction } from '../platform/database.ts';
import { inBatches } from '../platform/long-work.ts';

const idOf = (record: unknown): unknown => (record as { id: unknown }).id;

/** Maps every record of a store, in the order of their keys. A summary comes with its log. */
export async function mapStore<Mapped>(
  transaction: AnyTransaction,
  name: 'summaries' | 'lists' | 'reports' | 'items',
  map: (record: unknown, log: unknown) => Mapped,
): Promise<Mapped[]> {
  const store = transaction.objectStore(name);
  return inBatches('reading', await store.getAllKeys(), async (keys) => {
    const range = IDBKeyRange.bound(keys[0], keys.at(-1));
    const [records, logs] = await Promise.all([
      store.getAll(range),
      name === 'summaries' ? transaction.objectStore('logs').getAll(range) : [],
    ]);
    const logsById = new Map(logs.map((log) => [idOf(log), log]));
    return records.map((record) => map(record, logsById.get(idOf(record))));
  });
}
