import { editionOf } from './edition.ts';
import { dailyBox } from './games/box.ts';
import { secondEditionProverb } from './games/proverb.ts';
import { dailySimon } from './games/simon.ts';
import { secondEditionWord } from './games/word.ts';
import { PROVERBS as deProverbs } from './lists/proverbs-de.ts';
import { PROVERBS as enProverbs } from './lists/proverbs-en.ts';
import { PROVERBS as esProverbs } from './lists/proverbs-es.ts';
import { PROVERBS as frProverbs } from './lists/proverbs-fr.ts';
import { WORDS as deWords } from './lists/words-de.ts';
import { WORDS as enWords } from './lists/words-en.ts';
import { WORDS as esWords } from './lists/words-es.ts';
import { WORDS as frWords } from './lists/words-fr.ts';
import { dailyDeals, type DailyDeals } from './schedule.ts';

const PROVERBS = { en: enProverbs, es: esProverbs, fr: frProverbs, de: deProverbs };
const WORDS = { en: enWords, es: esWords, fr: frWords, de: deWords };

/**
 * The daily set of a YYYY-MM-DD date in a language: the same for everyone, and in every release.
 * A language that is not in `dailyLanguages` gets the English set, which before `SECOND_EDITION` is
 * that of `dailyDeals`. This brings in every list; a page can use `loadDaily` instead.
 */
export function dailySet(date: string, language = 'en'): DailyDeals {
  const { day, language: own, isFirst } = editionOf(date, language);
  if (isFirst) return dailyDeals(date);
  return {
    proverb: secondEditionProverb(PROVERBS[own], day, own),
    word: secondEditionWord(WORDS[own], day, own),
    'shut-the-box': dailyBox(date),
    simon: dailySimon(date),
  };
}
