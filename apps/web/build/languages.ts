import type { Plugin, PluginOption } from 'vite';
import { compileMessages, readLocale } from '../../../packages/games/scripts/compile-messages.ts';
import { LANGUAGES } from '../../../packages/games/src/locales/index.ts';

/** Vite's mode chooses the language of one build: `vite --mode es`. Any other mode is English. */
export const languageOfMode = (mode: string): string => (mode in LANGUAGES ? mode : 'en');

/** All the languages, or those that PARLOUR_LANGUAGES lists. English is always built. */
export function languagesToBuild(): string[] {
  const listed = process.env.PARLOUR_LANGUAGES?.split(/[,\s]+/) ?? Object.keys(LANGUAGES);
  const unknown = listed.find((name) => !Object.hasOwn(LANGUAGES, name));
  if (unknown)
    throw new Error(`PARLOUR_LANGUAGES names "${unknown}", which Parlour does not have.`);
  return [...new Set(['en', ...listed])];
}

const bundledPacks = (language: string): string => `
export { standardPack as bundledProverbs } from '@parlour/core/proverb/packs/${language}/standard';
export { wordPacks as bundledWords } from '@parlour/core/word/packs/${language}';
export const bundledLanguage = '${language}';`;

/** Builds the portal in one language, so that a page holds the words and packs of that one alone. */
export function translate(): PluginOption {
  let language = 'en';
  const plugin: Plugin = {
    name: 'parlour:translate',
    enforce: 'pre',
    config(_, { mode, command }) {
      language = languageOfMode(mode);
      const languages = command === 'build' ? languagesToBuild() : [language];
      // A language is offered in its own words, on the pages of the others.
      const offers = languages.map((tag) => [tag, readLocale('src/locales', tag).language?.offer]);
      return {
        define: {
          'import.meta.env.PARLOUR_LANGUAGE': JSON.stringify(language),
          'import.meta.env.PARLOUR_LANGUAGES': JSON.stringify(languages),
          'import.meta.env.PARLOUR_OFFERS': JSON.stringify(Object.fromEntries(offers)),
        },
      };
    },
    load: {
      filter: { id: /\/games\/src\/locales\/bundled\.ts$/ },
      handler: () => (language === 'en' ? null : bundledPacks(language)),
    },
  };
  return [plugin, compileMessages(() => language)];
}
