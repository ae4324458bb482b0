// Editing or deleting a list marks the version that it ends as deleted. Two versions that are both
// live were therefore edited apart, and a merge keeps both.
import { draw } from '@parlour/core';
import type { MarkChange } from '../../storage/collection.ts';
import { setDeleted } from '../../storage/merge-items.ts';
import { MAX_NAME, type List } from './list.ts';

/** The kind of item that marks a version. */
export const LIST_VERSION = 'list-version';

/** A list, or a stored record that may be a damaged one. */
export type ListFields = Partial<Record<keyof List, unknown>>;

/** The mark of a copy, in any language that one may have been made in. */
const COPY_SUFFIXES = [
  ' (from backup)',
  ' (de la copia)',
  ' (sauvegarde)',
  ' (Sicherung)',
  ' (variant)',
  ' (variante)',
  ' (Variante)',
] as const;

/** A name without the mark of a copy, and cut to leave room for one. */
export function stemOf(name: string): string {
  const mark = COPY_SUFFIXES.find((each) => name.endsWith(each)) ?? '';
  return name.slice(0, Math.min(name.length - mark.length, MAX_NAME - COPY_SUFFIXES[0].length));
}

/**
 * Text that is equal for two lists that a player would call the same, such as a copy and its
 * original. The ids of copies and versions are derived from it, so its form must not change.
 */
export function contentOf({ name, game, language, entries }: ListFields): string {
  const pairs =
    Array.isArray(entries) &&
    entries.map((entry?: Record<string, unknown>) => [entry?.text, entry?.clue]);
  return JSON.stringify([
    typeof name === 'string' && `${stemOf(name)}${COPY_SUFFIXES[0]}`,
    game,
    pairs,
    ...(language ? [language] : []),
  ]);
}

/** A copy has the version of the list that it was made from. */
export function versionOf(list: ListFields): string {
  return `${Number(list.updatedAt)}-${draw(contentOf(list), 0, 2 ** 32).toString(36)}`;
}

export const markVersions: MarkChange<List> = async (transaction, before, after) => {
  const [ended, begun] = [before, after].map((list) => list && versionOf(list));
  if (ended && ended !== begun) await setDeleted(transaction, LIST_VERSION, [ended], true);
  if (begun) await setDeleted(transaction, LIST_VERSION, [begun], false);
  return after;
};
