import { starterWords } from '@parlour/core/word';
import type { WordPack } from '@parlour/core/word/packs';
import { bundledLanguage, bundledWords } from '../locales/bundled.ts';
import { LANGUAGES, type Language } from '../locales/index.ts';
import { useLoaded } from './hooks.ts';

type Packs = readonly WordPack[];

/** Offered beside the English packs, and not part of "all themes". */
export const starterPack: WordPack = { id: 'starter', theme: 'Fruit', words: starterWords };

/** Makes something of a language's packs: at once, unless they have to be downloaded. */
export function withWordPacks<Value>(
  language: Language,
  make: (packs: Packs) => Value,
): Value | Promise<Value> {
  if (language === bundledLanguage) return make(bundledWords);
  return LANGUAGES[language].words().then(({ wordPacks }) => make(wordPacks));
}

/** A language's packs: `undefined` while they are on their way, and for no language. */
export function useWordPacks(language: Language | undefined): Packs | 'failed' | undefined {
  const loaded = useLoaded(
    language && language !== bundledLanguage ? LANGUAGES[language].words : null,
  );
  if (language === bundledLanguage) return bundledWords;
  return typeof loaded === 'object' ? loaded.wordPacks : loaded;
}
