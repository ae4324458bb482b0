import { draw } from '@parlour/core';
import { MAX_NAME, type List } from '../lists/list.ts';
import { fieldsOf } from '@parlour/games/kit';
import { portalText } from '../../shell/text.ts';

const t = portalText('backup');

/** The mark of a copy, in any language that one may have been made in. */
const COPY_SUFFIXES = [
  ' (from backup)',
  ' (de la copia)',
  ' (sauvegarde)',
  ' (Sicherung)',
] as const;

/** A name without the mark of a copy, and cut to leave room for one. */
function stemOf(name: string): string {
  const mark = COPY_SUFFIXES.find((each) => name.endsWith(each)) ?? '';
  return name.slice(0, Math.min(name.length - mark.length, MAX_NAME - COPY_SUFFIXES[0].length));
}

const copyName = (name: string): string => t('copyName', { name: stemOf(name) });

/** What a player would call the same list: a copy equals its original. Copies' ids derive from it. */
function contentOf(list: unknown): string {
  const { name, game, language, entries } = fieldsOf(list);
  const pairs =
    Array.isArray(entries) && entries.map(fieldsOf).map(({ text, clue }) => [text, clue]);
  return JSON.stringify([
    typeof name === 'string' && `${stemOf(name)}${COPY_SUFFIXES[0]}`,
    game,
    pairs,
    ...(language ? [language] : []),
  ]);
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
