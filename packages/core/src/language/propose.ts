import { chooseLanguage, lowerCase } from '../alphabet.ts';
import { languages, layoutOf, type Layout } from './layouts.ts';

/** A list may have this share of borrowed words, such as "café", and stay in its language. */
const BORROWED = 0.1;

function lettersOf(text: string): string[] {
  // Turkish İ has no lower case of one letter elsewhere, and is as distinctive as ı.
  return lowerCase(text.normalize().replaceAll('İ', 'ı')).match(/(?!\p{Lm})\p{L}/gu) ?? [];
}

/** Whether a language uses a letter. One with no layout is taken to use all of its script. */
function usedIn(language: string): (letter: string) => boolean {
  const layout = layoutOf(language);
  if (layout) return (letter) => (layout.alphabet + layout.special).includes(letter);
  const { script = '' } = new Intl.Locale(language).maximize();
  if (!/^(Latn|Cyrl|Grek|Hebr|Arab)$/.test(script)) return () => false;
  const pattern = new RegExp(`\\p{sc=${script}}`, 'u');
  return (letter) => pattern.test(letter);
}

/**
 * Proposes the language of a list from its entries' letters. It is the `preferred` one, unless
 * another can spell over a tenth more of the entries. Letters say little, so let the user change it.
 */
export function proposeLanguage(texts: readonly string[], preferred = 'en'): string {
  const fallback = chooseLanguage(preferred) as string;
  const entries = texts.map(lettersOf);
  const distinct = [...new Set(entries.flat())];
  const spelt = (language: string): number => {
    const used = new Set(distinct.filter(usedIn(language)));
    return entries.filter((letters) => letters.every((letter) => used.has(letter))).length;
  };
  // Of languages that spell as many, the one in which these letters are most distinctive.
  const rarity = (language: string): number => {
    const { special } = layoutOf(language) as Layout;
    return distinct.reduce((total, letter) => total + special.indexOf(letter) + 1, 0);
  };
  const [best] = languages
    .map((language) => ({ language, count: spelt(language), rarity: rarity(language) }))
    .sort((a, b) => b.count - a.count || a.rarity - b.rarity);
  return best && best.count - spelt(fallback) > BORROWED * texts.length ? best.language : fallback;
}
