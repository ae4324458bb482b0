/** The portal's languages. Each is named, and offered, in itself. English has no folder. */
export const LANGUAGES = {
  en: { name: 'English', offer: 'Parlour is also in English.' },
  es: { name: 'Español', offer: 'Parlour también está en español.' },
  fr: { name: 'Français', offer: 'Parlour existe aussi en français.' },
  de: { name: 'Deutsch', offer: 'Parlour gibt es auch auf Deutsch.' },
};

export type Language = keyof typeof LANGUAGES;

export const isLanguage = (raw: unknown): raw is Language =>
  typeof raw === 'string' && Object.hasOwn(LANGUAGES, raw);

/** Where a language's pages are, from the root of the portal. */
export const folderOf = (language: string): string => (language === 'en' ? '' : `${language}/`);

/** The languages that the browser is set to, the most wanted first, without their regions. */
export const browserLanguages = (): string[] =>
  navigator.languages.map((tag) => tag.replace(/-.*/, '').toLowerCase());
