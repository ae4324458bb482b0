// What is here is part of the rules: an edit would change how stored rounds replay. See docs/formats.md.
import { fold } from './letters.ts';
import { attempt, optionError } from './parse.ts';

/** The way in which a text is read. */
export type Direction = 'ltr' | 'rtl';

/** Letters that Unicode does not take apart, each followed by the plain letters that find it. */
const PLAIN_LETTERS = 'æae œoe þth ðd đd łl øo ґг ךכ םמ ןנ ףפ ץצ ةه ىي ػك ؼك ؽي ؾي ؿي';

/** How people write a letter that they have no key for, besides as the plain letter. */
export const KEYLESS: Readonly<Record<string, string>> = {
  ä: 'ae',
  ö: 'oe',
  ü: 'ue',
  å: 'aa',
  ø: 'oe',
};

const MAX_TAG_LENGTH = 35;

/** Untrusted JSON to a BCP 47 tag in its canonical spelling, such as `'pt-BR'`, or to `undefined`. */
export function parseLanguage(raw: unknown): string | undefined {
  const isShortText = typeof raw === 'string' && raw.length <= MAX_TAG_LENGTH;
  return isShortText ? attempt(() => Intl.getCanonicalLocales(raw)[0]) : undefined;
}

/** Resolves the `language` option, which may be left out. */
export function chooseLanguage(given: unknown): string | undefined {
  const language = parseLanguage(given);
  if (language || given === undefined) return language;
  throw optionError('language', 'must be a BCP 47 tag');
}

/** A tag without its script and region: `'pt'` of `'pt-BR'`. */
export function baseOf(language: string): string {
  return language.split('-')[0] as string;
}

/** Lower case as a language has it: in Turkish, that of I is ı. */
export function lowerCase(text: string, language?: string | null): string {
  // Asking for a language's rules is slow, and each move of the word puzzle asks about every key.
  return /^[a-z]*$/.test(text) ? text : text.toLocaleLowerCase(language ?? 'en');
}

/**
 * The plain lower-case letters that a character is made of. `more` adds to `PLAIN_LETTERS`.
 * Modifier letters, such as the apostrophe ʼ and the Arabic stretch ـ, count as punctuation.
 */
export function plainLetters(char: string, more = ''): string {
  const pairs = (PLAIN_LETTERS + more).split(' ');
  return fold(char.normalize('NFKD')).replace(/./gsu, (capital) => {
    const letter = capital.toLowerCase();
    if (!/(?!\p{Lm})\p{L}/u.test(letter)) return '';
    return pairs.find((pair) => pair[0] === letter)?.slice(1) ?? letter;
  });
}

/** Whether text has a letter that is not Latin, Greek, Cyrillic, Hebrew or Arabic. */
export function hasOtherScript(text: string): boolean {
  return /(?![\p{Lm}\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Arab}])\p{L}/u.test(
    text.normalize('NFKD'),
  );
}

/** The direction of a text, which is that of its first letter. */
export function directionOf(text: string): Direction {
  return /^\P{L}*[\p{sc=Hebr}\p{sc=Arab}]/u.test(text) ? 'rtl' : 'ltr';
}
