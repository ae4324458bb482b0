import { proverb, type ProverbDeal } from '../../proverb/index.ts';
import { dailyNumber } from '../calendar.ts';
import type { Day } from '../editions.ts';
import { entryOfDay, itemAt } from '../order.ts';

export function dealProverb(day: Day, list: readonly string[]): ProverbDeal {
  const { shuffled, options } = day.proverb;
  const entries = list.map((text) => ({ text }));
  const { text } = shuffled
    ? entryOfDay(entries, day.number)
    : itemAt(entries, day.number - dailyNumber(day.from));
  return proverb.deal('', { ...options, proverbs: [text], language: day.language });
}
