import type { Game } from '../../game.ts';
import {
  acceptedDays,
  checkGame,
  dayOf,
  type AcceptedDaily,
  type DailyDeals,
  type Day,
} from '../editions.ts';
import { judgeDaily, refuseRequest, type DailyGameId, type DailyVerdict } from '../verdict.ts';

// Each path is written out, so that a bundler can make a file of each list.
const PROVERBS = {
  'first-edition': () => import('../lists/proverbs-first-edition.ts'),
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

// Each game's dealer has a file of its own, so that a page loads no other game's rules.
const LOADERS: { [Id in keyof DailyDeals]: (day: Day) => Promise<DailyDeals[Id]> } = {
  async proverb(day) {
    const [game, list] = await Promise.all([
      import('../games/proverb.ts'),
      PROVERBS[day.proverbs](),
    ]);
    return game.dealProverb(day, list.PROVERBS);
  },
  async word(day) {
    const [game, list] = await Promise.all([import('../games/word.ts'), WORDS[day.words]()]);
    return game.dealWord(day, list.WORDS);
  },
  'shut-the-box': async (day) => (await import('../games/box.ts')).dealBox(day),
  simon: async (day) => (await import('../games/simon.ts')).dealSimon(day),
};

/** One game's deal of `dailySet(date, language)`. It downloads no other game, list or language. */
export async function loadDaily<Id extends keyof DailyDeals>(
  game: Id,
  date: string,
  language = 'en',
): Promise<DailyDeals[Id]> {
  checkGame(game);
  return LOADERS[game](dayOf(date, language));
}

/** What `acceptedDailies` gives. It downloads only that game, and its lists in that language. */
export async function loadAcceptedDailies<Id extends keyof DailyDeals>(
  game: Id,
  date: string,
  language = 'en',
): Promise<AcceptedDaily<Id>[]> {
  checkGame(game);
  return Promise.all(
    acceptedDays(date, language).map(async (day) => ({
      deal: await LOADERS[game](day),
      medalRule: day.medalRule,
    })),
  );
}

/** `verifyDaily` for a page that has the game's rules. It downloads no other game or language. */
export async function loadDailyVerdict(
  game: Game,
  saved: unknown,
  date: string,
  language = 'en',
  helped = false,
): Promise<DailyVerdict> {
  const refusal = refuseRequest(game, date, language);
  if (refusal) return refusal;
  const accepted = await loadAcceptedDailies(game.id as DailyGameId, date, language);
  return judgeDaily(game, saved, accepted, helped);
}
