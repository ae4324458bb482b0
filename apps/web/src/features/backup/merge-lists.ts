import { draw } from '@parlour/core';
import * as v from 'valibot';
import type { Transaction } from '../../platform/database.ts';
import { portalText } from '../../shell/text.ts';
import { deletedIds, queueChange } from '../../storage/merge-items.ts';
import { listSchema, type List } from '../lists/list.ts';
import { contentOf, LIST_VERSION, stemOf, versionOf, type ListFields } from '../lists/versions.ts';
import { isObject, type Source } from './check.ts';

const t = portalText('backup');

/** The same on every device, and at a second import. */
function copyId(list: List, attempt = 0): string {
  return `${list.id.slice(0, 50)}-${draw(contentOf(list), attempt, 2 ** 32).toString(36)}`;
}

/**
 * A backup's lists to add to those stored. Nothing stored is replaced: where a list has been edited
 * on both sides, the backup's version arrives as a copy.
 */
export function listsToAdd(stored: readonly unknown[], incoming: readonly List[]): List[] {
  const here = stored.filter(isObject);
  const ids = new Set(here.map(({ id }) => id));
  const contents = new Set(here.map(contentOf));
  return incoming.flatMap((list) => {
    if (contents.has(contentOf(list)) || ids.has(copyId(list))) return [];
    const name = t('copyName', { name: stemOf(list.name) });
    const added = ids.has(list.id) ? { ...list, id: copyId(list), name } : list;
    ids.add(added.id);
    return added;
  });
}

/** The stored lists by id, damaged ones too. */
type Shelf = Map<string, ListFields>;

const isLater = (a: List, b: List): boolean =>
  a.updatedAt === b.updatedAt ? contentOf(a) > contentOf(b) : a.updatedAt > b.updatedAt;

/**
 * Puts a linked device's lists on the shelf. Neither device is "this one" to the other, so of two
 * edits the later keeps the name.
 */
function shelve(shelf: Shelf, incoming: readonly List[]): void {
  const idsByVersion = new Map([...shelf].map(([id, list]) => [versionOf(list), id]));
  function put(list: List): void {
    shelf.set(list.id, list);
    idsByVersion.set(versionOf(list), list.id);
  }
  function putCopy(list: List): void {
    let attempt = 0;
    while (shelf.has(copyId(list, attempt))) attempt += 1;
    put({
      ...list,
      id: copyId(list, attempt),
      name: t('variantName', { name: stemOf(list.name) }),
    });
  }

  for (const list of incoming) {
    const twin = idsByVersion.get(versionOf(list));
    // A version that any device has made a copy of is a copy on all. A copy's id sorts later.
    if (twin !== undefined && twin >= list.id) continue;
    if (twin !== undefined) shelf.delete(twin);
    const rival = shelf.get(list.id);
    if (!rival) put(list);
    else if (!v.is(listSchema, rival)) putCopy(list);
    else {
      const [later, earlier] = isLater(list, rival as List)
        ? [list, rival as List]
        : [rival as List, list];
      put(later);
      putCopy(earlier);
    }
  }
}

/** Drops the versions that are marked as deleted, and adds the rest. */
export async function mergeLists(
  transaction: Transaction,
  incoming: readonly List[],
  source: Source,
): Promise<{ added: number; removed: number }> {
  const store = transaction.objectStore('lists');
  const deleted = await deletedIds(transaction, LIST_VERSION);
  const isLive = (list: ListFields): boolean => !deleted.has(versionOf(list));
  const stored = (await store.getAll()).filter(isObject);
  const shelf: Shelf = new Map(stored.filter(isLive).map((list) => [list.id as string, list]));
  const live = incoming.filter(isLive);
  if (source === 'device') shelve(shelf, live);
  else for (const list of listsToAdd([...shelf.values()], live)) shelf.set(list.id, list);

  const gone = stored.map(({ id }) => id as string).filter((id) => !shelf.has(id));
  const unchanged = new Set<unknown>(stored);
  const changed = [...shelf].filter(([, list]) => !unchanged.has(list));
  const isKnownThere = (list: unknown): boolean =>
    source === 'device' && live.includes(list as List);
  await Promise.all([
    ...gone.map((id) => store.delete(id)),
    ...changed.map(([, list]) => store.put(list)),
    ...changed.map(
      async ([id, list]) => isKnownThere(list) || queueChange(transaction, [['lists', id]]),
    ),
  ]);
  return { added: changed.length, removed: gone.length };
}
