import { proverbPacks, type ProverbPack } from '@parlour/core/proverb/packs';

const everything = proverbPacks.flatMap((pack) => pack.proverbs);

/** The packs on offer. This module is loaded on request: the standard game needs none of it. */
export const packs: readonly ProverbPack[] = [
  ...proverbPacks,
  { id: 'all', theme: 'All the proverbs', proverbs: everything },
];

export const findPack = (id: string): ProverbPack | undefined =>
  packs.find((pack) => pack.id === id);

/** A player's own puzzle has no meaning on record. */
export const meaningOf = (text: string): string | undefined =>
  everything.find((entry) => entry.text === text)?.meaning;
