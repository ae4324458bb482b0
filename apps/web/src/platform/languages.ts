/** Where a language's pages are, from the root of the portal. English has no folder. */
export const folderOf = (language: string): string => (language === 'en' ? '' : `${language}/`);

/** The languages that the browser is set to, the most wanted first, without their regions. */
export const browserLanguages = (): string[] =>
  navigator.languages.map((tag) => tag.replace(/-.*/, '').toLowerCase());
