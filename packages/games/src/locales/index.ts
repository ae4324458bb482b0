import type { ProverbPack } from '@parlour/core/proverb/packs';
import type { WordPack } from '@parlour/core/word/packs';

/** What a language has besides its messages, which are the JSON file of its name. */
export interface LanguageEntry {
  /** Its name for itself. */
  readonly name: string;
  readonly words: () => Promise<{ readonly wordPacks: readonly WordPack[] }>;
  readonly proverbs: () => Promise<{ readonly proverbPacks: readonly ProverbPack[] }>;
}

// Each path is written out, so that a bundler can make a file of it.
// prettier-ignore
const TABLE = {
  en: { name: 'English', words: () => import('@parlour/core/word/packs'), proverbs: () => import('@parlour/core/proverb/packs') },
  es: { name: 'Español', words: () => import('@parlour/core/word/packs/es'), proverbs: () => import('@parlour/core/proverb/packs/es') },
  fr: { name: 'Français', words: () => import('@parlour/core/word/packs/fr'), proverbs: () => import('@parlour/core/proverb/packs/fr') },
  de: { name: 'Deutsch', words: () => import('@parlour/core/word/packs/de'), proverbs: () => import('@parlour/core/proverb/packs/de') },
};

/** The tag of a language that Parlour speaks. */
export type Language = keyof typeof TABLE;

/** The languages that Parlour speaks, in the order in which they are offered. */
export const LANGUAGES: Readonly<Record<Language, LanguageEntry>> = TABLE;

/** The language of a BCP 47 tag, such as `es` for `es-MX`; `undefined` if Parlour lacks it. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const base = String(tag).split('-')[0]?.toLowerCase() ?? '';
  return Object.hasOwn(LANGUAGES, base) ? (base as Language) : undefined;
}

/** The packs to deal from: those of the language asked for, or else the host's, or else English. */
export function languageToDeal(
  host: { readonly language: string },
  asked: string | undefined,
): Language {
  return languageOf(asked) ?? languageOf(host.language) ?? 'en';
}
