import * as v from 'valibot';
import { create } from 'zustand';
import { changeDatabase, readDatabase, problemOf, watchDatabase } from '../../platform/database.ts';
import { reportStorage } from '../../storage/problems.ts';
import { fieldsOf } from '@parlour/games/kit';
import { LIST_FORMAT, type List } from './list.ts';
import { listSchema } from './schema.ts';

/** The player's lists, the latest first; `null` until `watchLists` has read them. */
export const useLists = create<readonly List[] | null>(() => null);

/** Lists that the database would not take. They last as long as the page, so can still be shared. */
const unsaved = new Map<string, List>();

/** A record that cannot be read stays where it is, and the player is told. */
function parseRecord(record: unknown): List[] {
  const parsed = v.safeParse(listSchema, record);
  if (parsed.success) return [parsed.output];
  reportStorage(Number(fieldsOf(record).format) > LIST_FORMAT ? 'newer' : 'damaged');
  return [];
}

/** `undefined` if the database will not answer, which is not the same as having no lists. */
async function storedRecords(id?: string): Promise<unknown[] | undefined> {
  try {
    return await readDatabase((transaction) => transaction.objectStore('lists').getAll(id));
  } catch (error) {
    reportStorage(problemOf(error));
    return undefined;
  }
}

async function refresh(): Promise<void> {
  const stored = (await storedRecords())?.flatMap(parseRecord) ?? [];
  const lists = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  useLists.setState(
    lists.sort((a, b) => b.updatedAt - a.updatedAt),
    true,
  );
}

/** Fills `useLists` and keeps it in step with other tabs, until the answer is called. */
export function watchLists(): () => void {
  void refresh();
  return watchDatabase(() => void refresh());
}

/** An `'unavailable'` list may yet come back: the database failed, or the record cannot be read. */
export async function findList(id: string): Promise<List | 'missing' | 'unavailable'> {
  const records = await storedRecords(id);
  if (records?.length === 0) return 'missing';
  return records?.flatMap(parseRecord)[0] ?? 'unavailable';
}

/** False if it could not be stored. */
export async function saveList(list: List): Promise<boolean> {
  try {
    await changeDatabase((transaction) => transaction.objectStore('lists').put(list));
    unsaved.delete(list.id);
  } catch (error) {
    reportStorage(problemOf(error));
    unsaved.set(list.id, list);
  }
  await refresh();
  return !unsaved.has(list.id);
}

/** False if it could not be removed. */
export async function deleteList(id: string): Promise<boolean> {
  const wasUnsaved = unsaved.delete(id);
  let removed = true;
  try {
    await changeDatabase((transaction) => transaction.objectStore('lists').delete(id));
  } catch (error) {
    reportStorage(problemOf(error));
    removed = wasUnsaved;
  }
  await refresh();
  return removed && !useLists.getState()?.some((list) => list.id === id);
}
