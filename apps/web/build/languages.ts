import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { isLanguage, LANGUAGES, type Language } from '../src/platform/languages.ts';

/** Vite's mode chooses the language of one build: `vite --mode es`. Any other mode is English. */
export const languageOfMode = (mode: string): Language => (isLanguage(mode) ? mode : 'en');

/** All the languages, or those that PARLOUR_LANGUAGES lists. English is always built. */
export function languagesToBuild(): Language[] {
  const listed = process.env.PARLOUR_LANGUAGES?.split(/[,\s]+/) ?? Object.keys(LANGUAGES);
  const unknown = listed.find((name) => !isLanguage(name));
  if (unknown)
    throw new Error(`PARLOUR_LANGUAGES names "${unknown}", which Parlour does not have.`);
  return [...new Set(['en', ...listed])].filter(isLanguage);
}

const readJson = (file: string): object => JSON.parse(readFileSync(file, 'utf8'));

/**
 * Source names its English files, `messages/en.json` and `*.en.ts`. This puts the build's language
 * in their place, so that a page holds the words of that language alone.
 */
export function translate(): Plugin {
  let language: Language = 'en';
  return {
    name: 'parlour:translate',
    enforce: 'pre',
    config(_, { mode, command }) {
      language = languageOfMode(mode);
      const languages = command === 'build' ? languagesToBuild() : [language];
      return {
        define: {
          'import.meta.env.PARLOUR_LANGUAGE': JSON.stringify(language),
          'import.meta.env.PARLOUR_LANGUAGES': JSON.stringify(languages),
        },
      };
    },
    resolveId: {
      filter: { id: /\.en\.ts$/ },
      handler(source, importer) {
        if (language === 'en') return null;
        return this.resolve(source.replace(/en\.ts$/, `${language}.ts`), importer);
      },
    },
    load: {
      filter: { id: /\/messages\/en\.json$/ },
      handler(id) {
        const file = id.replace(/en\.json$/, `${language}.json`);
        // English fills any gap, so that a translation can be tried while it is being written.
        if (!existsSync(file)) return null;
        this.addWatchFile(file);
        return JSON.stringify({ ...readJson(id), ...readJson(file) });
      },
    },
  };
}
