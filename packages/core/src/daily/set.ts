import { dayOf, type DailyDeals, type Day } from './editions.ts';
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

export function dealSet(day: Day): DailyDeals {
  return {
    proverb: dealProverb(day, PROVERBS[day.proverbs]),
    word: dealWord(day, WORDS[day.words]),
    'shut-the-box': dealBox(day),
    simon: dealSimon(day),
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
