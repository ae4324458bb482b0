// Loaded on request: the standard game needs none of this.
import { proverbPacks, type ProverbPack } from '@parlour/core/proverb/packs';
import { EVERY_PACK } from './choices.ts';

export const everyProverb = proverbPacks.flatMap((pack) => pack.proverbs);

export const findPack = (id: string): ProverbPack | undefined =>
  proverbPacks.find((pack) => pack.id === id);

/** `undefined` for a pack that is not known, such as a later release's. */
export function textsOf(id: string): string[] | undefined {
  return (id === EVERY_PACK ? everyProverb : findPack(id)?.proverbs)?.map(({ text }) => text);
}

/** A player's own puzzle has no meaning on record. */
export const meaningOf = (text: string): string | undefined =>
  everyProverb.find((entry) => entry.text === text)?.meaning;
