import { proposeLanguage } from '@parlour/core/language';
import type { ListNotRead, ListRead } from '../../features/lists/reading/reading.ts';
import { language as pageLanguage } from '../../platform/address.ts';

const SAMPLE = 300;

/** Small words that belong to one of the portal's languages alone. */
const OWN_WORDS = Object.entries({
  en: /(?:^| )(?:the|is|of|and|to) /i,
  es: /(?:^| )(?:el|los|las|una|del|por|y) /i,
  fr: /(?:^| )(?:les|une|est|et|qui|pas) /i,
  de: /(?:^| )(?:der|das|ein|eine|ist|und|nicht) /i,
});

/** The language that a header names, or else the one that the letters or the small words suggest. */
export function proposedFor(read: ListRead | ListNotRead): string {
  if (!read.ok) return pageLanguage;
  if (read.language) return read.language;
  const texts = read.entries.slice(0, SAMPLE).map(({ text }) => text);
  const accented = texts.filter((text) => /[^\p{ASCII}\p{P}]/u.test(text));
  // Capitals are often written without their accents, so the few that they have say all the more.
  const areCapitals = !texts.some((text) => /\p{Ll}/u.test(text));
  const proposed = proposeLanguage(areCapitals ? accented : texts, pageLanguage);
  // Many languages borrow from French, so one "café" does not make a short list French.
  const isBorrowed = proposed === 'fr' && accented.length === 1 && texts.length > 3;
  if (proposed !== pageLanguage && !isBorrowed) return proposed;
  const isCommon = (word: RegExp): boolean =>
    texts.filter((text) => word.test(text)).length > texts.length / 4;
  return OWN_WORDS.find(([, word]) => isCommon(word))?.[0] ?? pageLanguage;
}
