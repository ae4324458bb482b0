import { baseOf, KEYLESS, lowerCase } from '../alphabet.ts';
import { formsOf } from '../forms.ts';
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

/** Hebrew's and Arabic's vowel points, Arabic's stretch, and a dictionary's signs for stress. */
const READING_AIDS =
  /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0670\u0640ˈˌ]/g;

/** A text as an ordinary keyboard types it. Hebrew's own punctuation has no keys on most. */
function typable(text: string, language: string): string {
  // Macedonian's ѐ and ѝ have keys, as does Bulgarian's word ѝ. Elsewhere they show stress.
  const stressed = baseOf(language) === 'mk' ? /(?!)/ : /ѐ|\p{L}ѝ|ѝ(?=\p{L})/giu;
  return text
    .normalize()
    .replace(READING_AIDS, '')
    .replace(stressed, (found) => found.replace(/[ѐѝ]/gi, (letter) => letter.normalize('NFD')))
    .replace(/(\p{sc=Cyrl})[\u0300\u0301]/gu, '$1')
    .replace(/״|[׳'’]{2}/g, '"')
    .replaceAll('׳', "'")
    .replaceAll('־', '-');
}

/** A text as it is compared. Keyboards differ in apostrophes, dashes and œ, and no voice says a comma. */
function normalise({ marking, language }: SpellDeal, given: string): string {
  // Most words are plain, and a class's room replays tens of thousands of them.
  if (/^\w*$/.test(given)) return given;
  const text = marking ? typable(given, language) : given;
  return tidy(text.replace(/[.,;:!?¡¿…"“”„«»،؟]/g, ''))
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .replaceAll('œ', 'oe')
    .replaceAll('Œ', 'Oe');
}

/** What counts of each character of a text. `spelt` gives another way to write some letters. */
function comparable(deal: SpellDeal, text: string, spelt = PLAIN): string[] {
  const normal = normalise(deal, text);
  const chars = characters(normal);
  // The whole text at once, since a Greek Σ has another lower case at the end of a word.
  return characters(lowerCase(normal, deal.language)).map((lower, at) => {
    const letter =
      deal.accents || lower === 'й'
        ? lower
        : (spelt[lower] ?? PLAIN[lower] ?? lower.normalize('NFD').replace(ACCENTS, ''));
    return deal.capitals && lower !== chars[at] ? `^${letter}` : letter;
  });
}

/** The ways to spell an entry. The first is the one to speak, and the entry as written is always one. */
export function spellingsOf({ marking, language }: SpellDeal, entry: string): string[] {
  const forms = marking && /[/(]/.test(entry) ? formsOf(entry, language) : [];
  return [...forms, entry];
}

/** The spelling of an entry that a try matches, by the rules of a deal. */
export function matchOf(deal: SpellDeal, entry: string, typed: string): string | undefined {
  // Two texts of plain small letters match only if they are the same, which settles most tries.
  return spellingsOf(deal, entry).find(
    (word) =>
      word === typed ||
      (/[^a-z]/.test(word + typed) &&
        (deal.accents ? [PLAIN] : [PLAIN, KEYLESS]).some(
          (spelt) =>
            comparable(deal, word, spelt).join('') === comparable(deal, typed, spelt).join(''),
        )),
  );
}

/** A wrong try set against the nearest spelling of its entry, and a pass against the first. */
export function nearestOf(
  deal: SpellDeal,
  entry: string,
  typed: string,
): { word: string; letters: SpellLetter[] } {
  const faults = (letters: SpellLetter[]): number =>
    typed ? letters.filter(({ kind }) => kind !== 'same').length : 0;
  return spellingsOf(deal, entry)
    .map((word) => ({ word, letters: align(deal, word, typed) }))
    .reduce((best, other) => (faults(other.letters) < faults(best.letters) ? other : best));
}

/** Sets a try against its word, with the fewest letters wrong, missing or extra. */
function align(deal: SpellDeal, word: string, typed: string): SpellLetter[] {
  const [wanted, given] = [comparable(deal, word), comparable(deal, typed)];
  const [wantedChars, givenChars] = [
    characters(normalise(deal, word)),
    characters(normalise(deal, typed)),
  ];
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
