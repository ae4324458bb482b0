import { capitals } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';

/** Letters as the view's language writes them in capitals. */
export function inCapitals(letters: readonly string[], { language }: WordView): string[] {
  return letters.map((letter) => capitals(letter, language));
}

export function wrongLetters({ tried, right }: WordView): string[] {
  return tried.filter((letter) => !right.includes(letter));
}

/** Whether the latest guess was right. */
export function wasRight({ tried, right }: WordView): boolean {
  return tried.at(-1) === right.at(-1);
}
