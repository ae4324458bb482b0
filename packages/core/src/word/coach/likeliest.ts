export const ALPHABET: readonly string[] = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** The letter that occurs most often among `keys`. Ties go to the earliest in the alphabet. */
export function likeliest(keys: readonly (string | null)[]): string {
  const count = (letter: string): number => keys.filter((key) => key === letter).length;
  return ALPHABET.reduce((best, letter) => (count(letter) > count(best) ? letter : best));
}
