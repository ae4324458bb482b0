import { proverb, type ProverbDeal } from '../../proverb/index.ts';
import { dailyNumber, SECOND_EDITION } from '../calendar.ts';
import { entryOfDay, itemAt } from '../order.ts';

export function firstEditionProverb(list: readonly string[], day: number): ProverbDeal {
  const entries = list.map((text) => ({ text }));
  return proverb.deal('', { proverbs: [entryOfDay(entries, day).text] });
}

/** The list is in playing order, from the first day of the second edition. */
export function secondEditionProverb(
  list: readonly string[],
  day: number,
  language: string,
): ProverbDeal {
  const text = itemAt(list, day - dailyNumber(SECOND_EDITION));
  return proverb.deal('', { proverbs: [text], language, mustFit: true });
}
