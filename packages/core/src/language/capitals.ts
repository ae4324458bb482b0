import { characters } from '../letters.ts';

/**
 * Text in a language's capitals, with one character for each of its own, so that each still fits
 * its tile: ß becomes ẞ, Turkish i becomes İ, and Greek drops its accent.
 */
export function capitals(text: string, language?: string | null): string {
  const capitalOf = (char: string): string => {
    if (char === 'ß') return 'ẞ';
    const isGreek = /\p{sc=Grek}/u.test(char);
    const plain = isGreek ? char.normalize('NFD').replace('\u0301', '').normalize() : char;
    const capital = plain.toLocaleUpperCase(language ?? 'en');
    return characters(capital).length === 1 ? capital : char;
  };
  return characters(text).map(capitalOf).join('');
}
