import type { WordView } from '@parlour/core/word';

export const capital = (letter: string): string => letter.toUpperCase();

export function wrongLetters({ tried, right }: WordView): string[] {
  return tried.filter((letter) => !right.includes(letter));
}

/** Whether the latest guess was right. */
export function wasRight({ tried, right }: WordView): boolean {
  return tried.at(-1) === right.at(-1);
}
