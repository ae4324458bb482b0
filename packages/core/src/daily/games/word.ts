import { word, type WordDeal } from '../../word/index.ts';
import type { Day } from '../editions.ts';
import { entryOfDay } from '../order.ts';

/** `themes` holds each theme's words, with white space between them. */
export function dealWord(day: Day, themes: Readonly<Record<string, string>>): WordDeal {
  const entries = Object.entries(themes).flatMap(([theme, list]) =>
    (list.match(/\S+/g) as string[]).map((text) => ({ text, theme })),
  );
  const { text, theme } = entryOfDay(entries, day.number);
  const { misses } = day.word;
  return word.deal('', {
    words: [text],
    mode: 'classic',
    clue: theme,
    language: day.language,
    misses: misses?.[text.length] ?? misses?.other,
  });
}
