// What is here is part of the rules: an edit would change how stored rounds replay.
import { baseOf, lowerCase, plainLetters } from '../alphabet.ts';
import { characters, fold } from '../letters.ts';

/** The letters that have keys of their own in a language. Elsewhere they fold into plain ones. */
const OWN_LETTERS: Readonly<Record<string, string>> = {
  es: 'ñ',
  de: 'äöüß',
  pl: 'ąćęłńóśźż',
  cs: 'čďěňřšťž',
  tr: 'çğıöşü',
  sv: 'åäö',
  fi: 'åäö',
  da: 'æøå',
  nb: 'æøå',
  nn: 'æøå',
  no: 'æøå',
  is: 'áðéíóúýþæö',
  uk: 'ґєії',
  ar: 'ةى',
};

/** Room for a letter and any real pile of marks. It keeps what a saved guess can hold small. */
const MAX_LETTER_LENGTH = 16;

/** The first and last code points of the Latin, Greek, Cyrillic, Hebrew and Arabic alphabets. */
const ALPHABETS = [
  [0x61, 0x7a],
  [0x3b1, 0x3c9],
  [0x430, 0x44f],
  [0x5d0, 0x5ea],
  [0x621, 0x64a],
] as const;

function ownLetters(language = 'en'): string {
  return OWN_LETTERS[baseOf(language)] ?? '';
}

/**
 * The keys that find a character, in lower case: usually one, two for the likes of œ, and none for
 * what is not a letter. With no language, the only keys are a to z.
 */
export function keysOf(char: string, language?: string | null): string {
  // Measured in lower case, which can be longer, so that a change of case never loses the key.
  const lower = lowerCase(char, language);
  // Most letters are these, and a view asks about a hundred of them.
  if (/^[a-z]$/.test(lower)) return lower;
  if (lower.length > MAX_LETTER_LENGTH) return '';
  if (!language) return /^[A-Z]$/.test(fold(char)) ? fold(char).toLowerCase() : '';
  if (!/^\p{L}[\p{M}\p{Cf}]*$/u.test(lower)) return '';
  const letter = lower.normalize()[0] as string;
  // No language takes й for a marked и.
  if (`${ownLetters(language)}й`.includes(letter)) return letter;
  // Ukrainian and Russian each do without some of the other's letters.
  return plainLetters(lower, baseOf(language) === 'uk' ? ' ъь ыи эе' : ' єе іи');
}

/** The key that a typed character presses, in lower case, or `undefined` if it is not one letter. */
export function keyFor(char: string, language?: string | null): string | undefined {
  const [key] = keysOf(char, language);
  return key;
}

/**
 * The keys on show for a word: the whole alphabet of each script in it, and the language's own
 * letters. A rare letter that is in neither brings its row of Unicode, so that it does not stand out.
 */
export function keysFor(word: string, language?: string): string[] {
  const candidates = new Set(ownLetters(language));
  // An own letter belongs to the alphabet of the letter that it folds into elsewhere.
  const plain = characters(word)
    .map((char) => keysOf(char, 'en'))
    .join('');
  for (const letter of plain) {
    const code = letter.codePointAt(0) as number;
    const [first, last] = ALPHABETS.find(([a, z]) => code >= a && code <= z) ?? [
      code & ~15,
      code | 15,
    ];
    for (let at = first; at <= last; at++) candidates.add(String.fromCodePoint(at));
  }
  return [...candidates].filter((key) => keysOf(key, language) === key).sort();
}

/** A word cut around the first character that a key finds. It must have one. */
export function aroundFirstLetter(
  text: string,
  language?: string,
): [before: string, first: string, after: string] {
  const chars = characters(text);
  const at = chars.findIndex((char) => keysOf(char, language));
  return [chars.slice(0, at).join(''), chars[at] as string, chars.slice(at + 1).join('')];
}
