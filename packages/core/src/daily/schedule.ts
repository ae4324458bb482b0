import type { ProverbDeal } from '../proverb/index.ts';
import type { ShutTheBoxDeal } from '../shut-the-box/index.ts';
import type { SimonDeal } from '../simon/index.ts';
import type { WordDeal } from '../word/index.ts';
import { dayOfSet } from './calendar.ts';
import { firstEditionBox } from './games/box.ts';
import { firstEditionProverb } from './games/proverb.ts';
import { dailySimon } from './games/simon.ts';
import { firstEditionWord } from './games/word.ts';
import { PROVERBS } from './lists/proverbs-first-edition.ts';
import { WORDS } from './lists/words-en.ts';

/** The four deals of one date, each under its game's `id`. */
export interface DailyDeals {
  readonly proverb: ProverbDeal;
  /** A Classic word, with its theme as the clue. */
  readonly word: WordDeal;
  /** The standard box, on dice that can shut it. From `SECOND_EDITION`, `dailySet` shows them. */
  readonly 'shut-the-box': ShutTheBoxDeal;
  /** Classic Simon with a goal of 14. */
  readonly simon: SimonDeal;
}

/**
 * The first edition's set for a YYYY-MM-DD date: the same for everyone, and in every release.
 * It throws a `RangeError` for anything but a date from `FIRST_DAILY` on. See also `dailySet`.
 */
export function dailyDeals(date: string): DailyDeals {
  const day = dayOfSet(date);
  return {
    proverb: firstEditionProverb(PROVERBS, day),
    word: firstEditionWord(WORDS, day),
    'shut-the-box': firstEditionBox(date),
    simon: dailySimon(date),
  };
}
