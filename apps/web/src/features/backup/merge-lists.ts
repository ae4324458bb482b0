import { draw } from '@parlour/core';
import { MAX_NAME, type List } from '../lists/list.ts';
import { fieldsOf } from '@parlour/games/kit';

const COPY_MARK = ' (from backup)';

const copyName = (name: string): string =>
  name.endsWith(COPY_MARK) ? name : name.slice(0, MAX_NAME - COPY_MARK.length) + COPY_MARK;

/** What a player would call the same list. A copy is the same as its original. */
function contentOf(list: unknown): string {
  const { name, game, entries } = fieldsOf(list);
  const pairs =
    Array.isArray(entries) && entries.map(fieldsOf).map(({ text, clue }) => [text, clue]);
  return JSON.stringify([typeof name === 'string' && copyName(name), game, pairs]);
}

/**
 * The lists to add to those stored. Nothing stored is replaced: where a list has been edited on
 * either side, the backup's version arrives as a copy, under an id that a second import finds again.
 */
export function listsToAdd(stored: readonly unknown[], incoming: readonly List[]): List[] {
  const ids = new Set(stored.map((list) => fieldsOf(list).id));
  const contents = new Set(stored.map(contentOf));
  return incoming.flatMap((list) => {
    const content = contentOf(list);
    const copyId = `${list.id.slice(0, 50)}-${draw(content, 0, 2 ** 32).toString(36)}`;
    if (contents.has(content) || ids.has(copyId)) return [];
    const added = ids.has(list.id) ? { ...list, id: copyId, name: copyName(list.name) } : list;
    ids.add(added.id);
    return added;
  });
}
