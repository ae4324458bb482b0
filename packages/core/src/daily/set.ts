import {
  acceptedDays,
  checkGame,
  dayOf,
  type AcceptedDaily,
  type DailyDeals,
  type Day,
} from './editions.ts';
import { dealBox } from './games/box.ts';
import { dealProverb } from './games/proverb.ts';
import { dealSimon } from './games/simon.ts';
import { dealWord } from './games/word.ts';
import { PROVERBS as deProverbs } from './lists/proverbs-de.ts';
import { PROVERBS as enProverbs } from './lists/proverbs-en.ts';
import { PROVERBS as esProverbs } from './lists/proverbs-es.ts';
import { PROVERBS as firstProverbs } from './lists/proverbs-first-edition.ts';
import { PROVERBS as frProverbs } from './lists/proverbs-fr.ts';
import { WORDS as deWords } from './lists/words-de.ts';
import { WORDS as enWords } from './lists/words-en.ts';
import { WORDS as esWords } from './lists/words-es.ts';
import { WORDS as frWords } from './lists/words-fr.ts';

const PROVERBS = {
  'first-edition': firstProverbs,
  en: enProverbs,
  es: esProverbs,
  fr: frProverbs,
  de: deProverbs,
};
const WORDS = { en: enWords, es: esWords, fr: frWords, de: deWords };

const DEALERS: { [Id in keyof DailyDeals]: (day: Day) => DailyDeals[Id] } = {
  proverb: (day) => dealProverb(day, PROVERBS[day.proverbs]),
  word: (day) => dealWord(day, WORDS[day.words]),
  'shut-the-box': dealBox,
  simon: dealSimon,
};

export function dealSet(day: Day): DailyDeals {
  return {
    proverb: DEALERS.proverb(day),
    word: DEALERS.word(day),
    'shut-the-box': DEALERS['shut-the-box'](day),
    simon: DEALERS.simon(day),
  };
}

/**
 * The daily set of a YYYY-MM-DD date in a language: the same for everyone, and in every release.
 * A language that is not in `dailyLanguages` gets the English set. It throws a `RangeError` for a
 * date before `FIRST_DAILY`. This brings in every list; a page can use `loadDaily` instead.
 */
export function dailySet(date: string, language = 'en'): DailyDeals {
  return dealSet(dayOf(date, language));
}

/**
 * Every deal that counts as a game's daily round on a date, newest edition first. The first is
 * `dailySet`'s, and any others are what a page cached before that edition would deal.
 */
export function acceptedDailies<Id extends keyof DailyDeals>(
  game: Id,
  date: string,
  language = 'en',
): AcceptedDaily<Id>[] {
  checkGame(game);
  return acceptedDays(date, language).map((day) => ({
    deal: DEALERS[game](day),
    medalRule: day.medalRule,
  }));
}
