// How a letter of any alphabet is drawn in one cell, tile or key. A letter may carry marks.
import type { KeyboardEvent } from 'react';

/** Letters that are wider than a W in most typefaces, and pairs that count as one letter. */
const WIDE = /[æœжшщюыљњسشصض]|\p{L}\p{M}*\p{L}/iu;

const countLetters = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;

/** The capital of ß is SS, which one cell cannot hold. */
const staysSmall = (letter: string): boolean =>
  countLetters(letter.toUpperCase()) > countLetters(letter);

// Only the language itself decides capitals, and a malformed tag must not stop a render.
const languageOf = (lang = ''): string => /^[a-z]{2,3}\b/i.exec(lang)?.[0].toLowerCase() ?? 'en';

/** The text to draw in capitals. Greek drops its accents there, yet a browser keeps a lone ή's. */
export function drawnAs(letter: string, lang: string | undefined): string {
  if (languageOf(lang) !== 'el') return letter;
  return letter.normalize('NFD').replaceAll('\u0301', '').normalize('NFC');
}

export function capitalOf(letter: string, lang: string | undefined): string {
  return staysSmall(letter) ? letter : drawnAs(letter, lang).toLocaleUpperCase(languageOf(lang));
}

/** Attributes that tell a stylesheet how to make a letter fit. */
export function fitOf(letter: string | null | undefined): Record<string, '' | undefined> {
  return {
    'data-lower': letter && staysSmall(letter) ? '' : undefined,
    'data-wide': letter && WIDE.test(letter) ? '' : undefined,
  };
}

/** How many places a digit of a right-to-left line moves, for its number to run left to right. */
export function digitShift(line: readonly (string | null | undefined)[], at: number): number {
  const isDigit = (place: number): boolean => /\p{Nd}/u.test(line[place] ?? '');
  const inNumber = (place: number): boolean =>
    isDigit(place) || (/[.,:]/.test(line[place] ?? '') && isDigit(place - 1) && isDigit(place + 1));
  if (!inNumber(at)) return 0;
  let [first, last] = [at, at];
  while (inNumber(first - 1)) first--;
  while (inNumber(last + 1)) last++;
  return first + last - 2 * at;
}

/** The key pressed, with left and right swapped where the text runs from the right. */
export function inReadingOrder({ key, currentTarget }: KeyboardEvent): string {
  const swapped = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' }[key];
  return swapped && getComputedStyle(currentTarget).direction === 'rtl' ? swapped : key;
}
