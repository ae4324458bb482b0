import { evenGroups } from '../groups.ts';
import { LAYOUTS, layoutOf, type Layout } from './layouts.ts';

/** How keys are set out: as on the language's standard keyboard, or as in its alphabet. */
export type KeyOrder = 'keyboard' | 'alphabet';

const ROW_LENGTH = 10;

/** The language's layout, then one for each script. */
function layoutsFor(language?: string | null): Layout[] {
  const tags = [language ?? 'en', 'en', 'ru', 'el', 'he', 'ar'];
  return tags.flatMap((tag) => layoutOf(tag) ?? []);
}

/** A language's keys in the order of its alphabet. One not in `languages` has a to z. */
export function alphabetOf(language: string): string[] {
  return Array.from((layoutOf(language) ?? (LAYOUTS.en as Layout)).alphabet);
}

/** The letters of a language that a plain keyboard may lack, such as é and œ, in lower case. */
export function specialLetters(language: string): string[] {
  return Array.from(layoutOf(language)?.special ?? '');
}

/** Keys in the order of a language's alphabet, then of other scripts', then the rest as given. */
export function inAlphabetOrder(keys: readonly string[], language?: string | null): string[] {
  const alphabets = layoutsFor(language).flatMap(({ alphabet }) => Array.from(alphabet));
  return [...new Set([...alphabets, ...keys])].filter((key) => keys.includes(key));
}

/**
 * Sets out a word view's `keys` in rows of at most 12, each key once. Keyboard rows run left to
 * right in every script, as the keys of a real keyboard do; rows of the alphabet are in reading order.
 */
export function keyboardRows(
  keys: readonly string[],
  language?: string | null,
  order: KeyOrder = 'keyboard',
): string[][] {
  if (order === 'alphabet') return evenGroups(inAlphabetOrder(keys, language), ROW_LENGTH);
  const left = new Set(keys);
  const rows = layoutsFor(language)
    .flatMap((layout) => layout.rows.split(' '))
    .map((row) => Array.from(row).filter((key) => left.delete(key)))
    .filter((row) => row.length > 0);
  return [...rows, ...evenGroups([...left], ROW_LENGTH)];
}
