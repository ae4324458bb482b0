import { starterWords } from '@parlour/core/word';
import type { WordPack } from '@parlour/core/word/packs';
import { useLoaded } from '../use-loaded.ts';
import type { PackLanguage } from './languages.ts';
// These come with the game, so that no deal from them waits. A build swaps in its own language's.
import { usualLanguage, usualPacks } from './usual-words.en.ts';

type Packs = readonly WordPack[];

const LOADERS: Record<PackLanguage, () => Promise<{ wordPacks: Packs }>> = {
  en: () => import('@parlour/core/word/packs'),
  es: () => import('@parlour/core/word/packs/es'),
  fr: () => import('@parlour/core/word/packs/fr'),
  de: () => import('@parlour/core/word/packs/de'),
};

/** Offered beside the English packs, and not part of "all themes". */
export const starterPack: WordPack = { id: 'starter', theme: 'Fruit', words: starterWords };

/** Makes something of a language's packs: at once, unless they have to be downloaded. */
export function withWordPacks<Value>(
  language: PackLanguage,
  make: (packs: Packs) => Value,
): Value | Promise<Value> {
  if (language === usualLanguage) return make(usualPacks);
  return LOADERS[language]().then(({ wordPacks }) => make(wordPacks));
}

/** A language's packs: `undefined` while they are on their way, and for no language. */
export function useWordPacks(language: PackLanguage | undefined): Packs | 'failed' | undefined {
  const loaded = useLoaded(language && language !== usualLanguage ? LOADERS[language] : null);
  if (language === usualLanguage) return usualPacks;
  return typeof loaded === 'object' ? loaded.wordPacks : loaded;
}
