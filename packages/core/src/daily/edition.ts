import { baseOf, chooseLanguage } from '../alphabet.ts';
import { isOneOf } from '../parse.ts';
import { dayOfSet, SECOND_EDITION } from './calendar.ts';

/** The languages that have a daily proverb and word of their own. */
export const dailyLanguages = ['en', 'es', 'fr', 'de'] as const;

/** One of `dailyLanguages`. */
export type DailyLanguage = (typeof dailyLanguages)[number];

/** Which lists a date and a language are dealt from. Only English had a first edition. */
export function editionOf(
  date: string,
  tag: string,
): { day: number; language: DailyLanguage; isFirst: boolean } {
  const base = baseOf(chooseLanguage(tag) as string);
  const language = isOneOf(base, dailyLanguages) ? base : 'en';
  return { day: dayOfSet(date), language, isFirst: language === 'en' && date < SECOND_EDITION };
}
