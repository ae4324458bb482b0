import type { Game } from '../../game.ts';
import { chooseOption } from '../../parse.ts';
import {
  acceptedDays,
  checkGame,
  dayOf,
  type AcceptedDaily,
  type DailyDeals,
  type Day,
} from '../editions.ts';
import { PROVERB_FILES, WORD_FILES } from '../lists/lazy.ts';
import { fileOf, lineOf, type ProverbFile, type WordFile } from '../order.ts';
import { judgeDaily, refuseRequest, type DailyGameId, type DailyVerdict } from '../verdict.ts';

const loadProverbs = async (day: Day): Promise<ProverbFile> =>
  (await PROVERB_FILES[fileOf(day, day.proverbs)]?.())?.PROVERBS as ProverbFile;

const loadWords = async (day: Day): Promise<WordFile> =>
  (await WORD_FILES[fileOf(day, day.words)]?.())?.WORDS as WordFile;

// Each game's dealer has a file of its own, so that a page loads no other game's rules.
const LOADERS: { [Id in keyof DailyDeals]: (day: Day) => Promise<DailyDeals[Id]> } = {
  async proverb(day) {
    const [game, list] = await Promise.all([import('../games/proverb.ts'), loadProverbs(day)]);
    return game.dealProverb(day, list);
  },
  async word(day) {
    const [game, list] = await Promise.all([import('../games/word.ts'), loadWords(day)]);
    return game.dealWord(day, list);
  },
  'shut-the-box': async (day) =>
    day.box === 'winnable'
      ? (await import('../games/winnable-box.ts')).dealWinnableBox(day)
      : (await import('../games/box.ts')).dealBox(day),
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

/**
 * The meaning of a date's proverb, or its word's clue explained, with the answer that it is about.
 * It is `undefined` before `THIRD_EDITION`. It downloads no list that `loadDaily` does not.
 */
export async function loadDailyExplanation(
  game: 'proverb' | 'word',
  date: string,
  language = 'en',
): Promise<{ readonly answer: string; readonly explanation: string } | undefined> {
  chooseOption('game', game ?? null, ['proverb', 'word']);
  const day = dayOf(date, language);
  const [list, file] =
    game === 'word' ? [day.words, await loadWords(day)] : [day.proverbs, await loadProverbs(day)];
  if (typeof file !== 'string') return undefined;
  const fields = lineOf(day, list, file);
  return { answer: fields[0], explanation: fields.at(-1) as string };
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
