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
import { dealWinnableBox } from './games/winnable-box.ts';
import { dealWord } from './games/word.ts';
import { PROVERB_FILES, WORD_FILES } from './lists/all.ts';
import { fileOf, type ProverbFile, type WordFile } from './order.ts';

const DEALERS: { [Id in keyof DailyDeals]: (day: Day) => DailyDeals[Id] } = {
  proverb: (day) => dealProverb(day, PROVERB_FILES[fileOf(day, day.proverbs)] as ProverbFile),
  word: (day) => dealWord(day, WORD_FILES[fileOf(day, day.words)] as WordFile),
  'shut-the-box': (day) => (day.box === 'winnable' ? dealWinnableBox(day) : dealBox(day)),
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
