import { word, type WordDeal } from '../../word/index.ts';
import type { Day } from '../editions.ts';
import { entryOfDay, lineOf, type WordFile } from '../order.ts';

function entryIn(file: WordFile, day: Day): { text: string; clue: string } {
  if (typeof file === 'string') {
    const [text, clue] = lineOf(day, day.words, file);
    return { text, clue };
  }
  const entries = Object.entries(file).flatMap(([theme, list]) =>
    (list.match(/\S+/g) as string[]).map((text) => ({ text, clue: theme })),
  );
  return entryOfDay(entries, day.number);
}

export function dealWord(day: Day, file: WordFile): WordDeal {
  const { text, clue } = entryIn(file, day);
  const { misses } = day.word;
  return word.deal('', {
    words: [text],
    mode: 'classic',
    clue,
    language: day.language,
    misses: misses && (misses[text.length] ?? misses.other) + (day.extraMisses ?? 0),
  });
}
