import { inAlphabetOrder } from '../../language/keyboard.ts';

/** The key that occurs most often among some. Ties go to the earliest in the alphabet. */
export function likeliest(keys: readonly string[], language: string | undefined): string {
  const count = (letter: string): number => keys.filter((key) => key === letter).length;
  return inAlphabetOrder([...new Set(keys)], language).reduce((best, letter) =>
    count(letter) > count(best) ? letter : best,
  );
}
