/** The languages that have built-in packs, each named in itself. */
export const PACK_LANGUAGES = { en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch' };

export type PackLanguage = keyof typeof PACK_LANGUAGES;

/** The language of the packs for a BCP 47 tag; `undefined` if it has none. */
export function packLanguageOf(tag: string | null | undefined): PackLanguage | undefined {
  const base = String(tag).split('-')[0]?.toLowerCase() ?? '';
  return Object.hasOwn(PACK_LANGUAGES, base) ? (base as PackLanguage) : undefined;
}

/** The packs to deal from: those of the language asked for, or else the host's, or else English. */
export function languageToDeal(
  host: { readonly language: string },
  asked: string | undefined,
): PackLanguage {
  return packLanguageOf(asked) ?? packLanguageOf(host.language) ?? 'en';
}
