import { starterWords } from '@parlour/core/word';
import { wordPacks, type WordPack } from '@parlour/core/word/packs';

export const starterPack: WordPack = { id: 'starter', theme: 'Fruit', words: starterWords };
export const builtInPacks: readonly WordPack[] = [...wordPacks, starterPack];

/** The packs that a player's choice draws from. */
export function packsFor(id: string): readonly WordPack[] {
  const pack = builtInPacks.find((candidate) => candidate.id === id);
  return pack ? [pack] : wordPacks;
}
