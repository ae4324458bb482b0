import { proverb, type ProverbDeal } from '../../proverb/index.ts';
import { dailyNumber } from '../calendar.ts';
import type { Day } from '../editions.ts';
import { entryOfDay, itemAt, lineOf, type ProverbFile } from '../order.ts';

function entryIn(file: ProverbFile, day: Day): { text: string; clue?: string } {
  if (typeof file === 'string') {
    const [text, meaning] = lineOf(day, day.proverbs, file);
    return day.showsMeaning ? { text, clue: meaning } : { text };
  }
  const entries = file.map((text) => ({ text }));
  return day.proverb.shuffled
    ? entryOfDay(entries, day.number)
    : itemAt(entries, day.number - dailyNumber(day.from));
}

export function dealProverb(day: Day, file: ProverbFile): ProverbDeal {
  const proverbs = [entryIn(file, day)];
  return proverb.deal('', { ...day.proverb.options, proverbs, language: day.language });
}
