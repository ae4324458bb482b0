import type { Language } from '@parlour/games/locales';
import { withWordPacks } from '@parlour/games/kit';
import { loadProverbPacks } from '@parlour/games/proverb';
import type { List } from '../../features/lists/list.ts';

/** A pack or a list, as a worksheet needs it. */
export type Source = Pick<List, 'id' | 'name' | 'game' | 'language' | 'entries'>;

/** The built-in packs of one language. A proverb's meaning is its clue. */
export async function loadWorksheetSources(language: Language): Promise<Source[]> {
  const [wordPacks, proverbPacks] = await Promise.all([
    withWordPacks(language, (packs) => packs),
    loadProverbPacks(language),
  ]);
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
