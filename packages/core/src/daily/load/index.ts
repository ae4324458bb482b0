import { chooseOption } from '../../options.ts';
import { editionOf } from '../edition.ts';
import type { DailyDeals } from '../schedule.ts';

type Edition = ReturnType<typeof editionOf>;

// Each path is written out, so that a bundler can make a file of each list.
const PROVERBS = {
  first: () => import('../lists/proverbs-first-edition.ts'),
  en: () => import('../lists/proverbs-en.ts'),
  es: () => import('../lists/proverbs-es.ts'),
  fr: () => import('../lists/proverbs-fr.ts'),
  de: () => import('../lists/proverbs-de.ts'),
};
const WORDS = {
  en: () => import('../lists/words-en.ts'),
  es: () => import('../lists/words-es.ts'),
  fr: () => import('../lists/words-fr.ts'),
  de: () => import('../lists/words-de.ts'),
};

const LOADERS: {
  [Id in keyof DailyDeals]: (edition: Edition, date: string) => Promise<DailyDeals[Id]>;
} = {
  async proverb({ day, language, isFirst }) {
    const [deals, list] = await Promise.all([
      import('../games/proverb.ts'),
      PROVERBS[isFirst ? 'first' : language](),
    ]);
    return (isFirst ? deals.firstEditionProverb : deals.secondEditionProverb)(
      list.PROVERBS,
      day,
      language,
    );
  },
  async word({ day, language, isFirst }) {
    const [deals, list] = await Promise.all([import('../games/word.ts'), WORDS[language]()]);
    return (isFirst ? deals.firstEditionWord : deals.secondEditionWord)(list.WORDS, day, language);
  },
  'shut-the-box': async (_, date) => (await import('../games/box.ts')).dailyBox(date),
  simon: async (_, date) => (await import('../games/simon.ts')).dailySimon(date),
};

/** One game's deal of `dailySet(date, language)`. It downloads no other game, list or language. */
export async function loadDaily<Id extends keyof DailyDeals>(
  game: Id,
  date: string,
  language = 'en',
): Promise<DailyDeals[Id]> {
  chooseOption('game', game ?? null, ['proverb', 'word', 'shut-the-box', 'simon']);
  return LOADERS[game](editionOf(date, language), date);
}
