import { KEYLESS, lowerCase } from '../alphabet.ts';
import { characters, tidy } from '../letters.ts';
import type { SpellDeal, SpellLetter } from './types.ts';

/** Marks that are accents or optional vowels. Those of other scripts are part of the spelling. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g;
/** Letters whose accent Unicode does not take off. */
const PLAIN: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
};

/** A text as it is compared. Keyboards differ in apostrophes, dashes and œ, and no voice says a comma. */
function normalise(text: string): string {
  return tidy(text.replace(/[.,;:!?¡¿…"“”„«»،؟]/g, ''))
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .replaceAll('œ', 'oe')
    .replaceAll('Œ', 'Oe');
}

/** What counts of each character of a text. `spelt` gives another way to write some letters. */
function comparable(deal: SpellDeal, text: string, spelt = PLAIN): string[] {
  const chars = characters(normalise(text));
  // The whole text at once, since a Greek Σ has another lower case at the end of a word.
  return characters(lowerCase(normalise(text), deal.language)).map((lower, at) => {
    const plain = spelt[lower] ?? PLAIN[lower] ?? lower.normalize('NFD').replace(ACCENTS, '');
    const letter = deal.accents || lower === 'й' ? lower : plain;
    return deal.capitals && lower !== chars[at] ? `^${letter}` : letter;
  });
}

/** Whether a try spells a word, by the rules of a deal. */
export function isRight(deal: SpellDeal, word: string, typed: string): boolean {
  return [PLAIN, KEYLESS].some(
    (spelt) => comparable(deal, word, spelt).join('') === comparable(deal, typed, spelt).join(''),
  );
}

/** Sets a try against its word, with the fewest letters wrong, missing or extra. */
export function align(deal: SpellDeal, word: string, typed: string): SpellLetter[] {
  const [wanted, given] = [comparable(deal, word), comparable(deal, typed)];
  const [wantedChars, givenChars] = [characters(normalise(word)), characters(normalise(typed))];
  // The edit distance between what is left of the two from each pair of places.
  const width = given.length + 1;
  const distances: number[] = [];
  const distance = (w: number, g: number): number =>
    w > wanted.length || g > given.length ? Infinity : (distances[w * width + g] ?? 0);
  const paired = (w: number, g: number): number =>
    distance(w + 1, g + 1) + Number(wanted[w] !== given[g]);
  for (let at = wanted.length * width + given.length - 1; at >= 0; at--) {
    const [w, g] = [Math.floor(at / width), at % width];
    distances[at] = Math.min(paired(w, g), distance(w + 1, g) + 1, distance(w, g + 1) + 1);
  }

  const letters: SpellLetter[] = [];
  for (let w = 0, g = 0; w < wanted.length || g < given.length;) {
    let kind: SpellLetter['kind'] = distance(w, g) > distance(w + 1, g) ? 'missing' : 'extra';
    if (distance(w, g) === paired(w, g)) kind = wanted[w] === given[g] ? 'same' : 'wrong';
    letters.push({
      kind,
      typed: kind === 'missing' ? null : (givenChars[g++] as string),
      wanted: kind === 'extra' ? null : (wantedChars[w++] as string),
    });
  }
  return letters;
}
