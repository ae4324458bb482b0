import { proverbPacks, type ProverbPack } from '@parlour/core/proverb/packs';
import { OWN_PACK } from '../../features/lists/pack-id.ts';

const everything = proverbPacks.flatMap((pack) => pack.proverbs);

/** The packs on offer. This module is loaded on request: the standard game needs none of it. */
export const packs: readonly ProverbPack[] = [
  ...proverbPacks,
  { id: 'all', theme: 'All the proverbs', proverbs: everything },
];

export const findPack = (id: string): ProverbPack | undefined =>
  packs.find((pack) => pack.id === id);

/** The name of a pack, or of one of the player's own lists; `undefined` if there is no such. */
export async function nameOf(id: string): Promise<string | undefined> {
  if (!id.startsWith(OWN_PACK)) return findPack(id)?.theme;
  const { listOfPack } = await import('../../features/lists/own-pack.ts');
  const list = await listOfPack(id);
  return typeof list === 'object' ? list.name : undefined;
}

/** A player's own puzzle has no meaning on record. */
export const meaningOf = (text: string): string | undefined =>
  everything.find((entry) => entry.text === text)?.meaning;
