import { word, type WordDeal } from '../../word/index.ts';
import { wordOfDay } from '../order.ts';

type Themes = Readonly<Record<string, string>>;

/** A short word has fewer letters to hit, and more words like it. The simulation sets these. */
const MISSES_BY_LENGTH: Readonly<Record<number, number>> = { 4: 10, 5: 8, 6: 7, 7: 7 };
const USUAL_MISSES = 6;

export function firstEditionWord(themes: Themes, day: number): WordDeal {
  const { text, theme } = wordOfDay(themes, day);
  return word.deal('', { words: [text], mode: 'classic', clue: theme });
}

export function secondEditionWord(themes: Themes, day: number, language: string): WordDeal {
  const { text, theme } = wordOfDay(themes, day);
  const misses = MISSES_BY_LENGTH[text.length] ?? USUAL_MISSES;
  return word.deal('', { words: [text], mode: 'classic', clue: theme, language, misses });
}
