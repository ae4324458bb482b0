import type { List } from '../../features/lists/list.ts';
import type { Language } from '../../platform/languages.ts';

/** A pack or a list, as a worksheet needs it. */
export type Source = Pick<List, 'id' | 'name' | 'game' | 'language' | 'entries'>;

const PACKS = {
  en: () =>
    Promise.all([import('@parlour/core/word/packs'), import('@parlour/core/proverb/packs')]),
  es: () =>
    Promise.all([import('@parlour/core/word/packs/es'), import('@parlour/core/proverb/packs/es')]),
  fr: () =>
    Promise.all([import('@parlour/core/word/packs/fr'), import('@parlour/core/proverb/packs/fr')]),
  de: () =>
    Promise.all([import('@parlour/core/word/packs/de'), import('@parlour/core/proverb/packs/de')]),
};

/** The built-in packs of one language. A proverb's meaning is its clue. */
export async function loadPacks(language: Language): Promise<Source[]> {
  const [{ wordPacks }, { proverbPacks }] = await PACKS[language]();
  return [
    ...wordPacks.map(({ id, theme, words }): Source => {
      const entries = words.map((text) => ({ text }));
      return { id: `word:${id}`, name: theme, game: 'word', language, entries };
    }),
    ...proverbPacks.map(({ id, theme, proverbs }): Source => {
      const entries = proverbs.map(({ text, meaning }) => ({ text, clue: meaning }));
      return { id: `proverb:${id}`, name: theme, game: 'proverb', language, entries };
    }),
  ];
}
