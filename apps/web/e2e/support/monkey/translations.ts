import { readFileSync } from 'node:fs';
import { LANGUAGES as TABLE } from '../../../../../packages/games/src/locales/index.ts';

const LANGUAGES = Object.keys(TABLE);

/** The address of a page in the nth language, counting round and round. */
export function inLanguage(n, path) {
  const language = LANGUAGES[n % LANGUAGES.length];
  return language === 'en' ? `/${path}` : `/${language}/${path}`;
}

/** A message that selects among texts counts as each of them. */
function textsOf(message) {
  const branches = /^{\w+, select,(.*)}$/.exec(message)?.[1];
  if (!branches) return [message];
  return [...branches.matchAll(/\w+ {((?:[^{}]|{\w+})*)}/g)].map(([, text]) => text);
}

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

const cataloguesIn = (language) => ({
  ...read(`../../../../../packages/games/src/locales/${language}.json`),
  rooms: read(`../../../src/locales/${language}.json`).rooms,
});

/** For each English text of the games and rooms, all that it becomes in a language. */
function translationsInto(language) {
  const translations = {};
  const translated = cataloguesIn(language);
  for (const [name, messages] of Object.entries(cataloguesIn('en'))) {
    for (const [key, message] of Object.entries(messages)) {
      const texts = textsOf(translated[name][key]);
      textsOf(message).forEach((english, n) => (translations[english] ??= []).push(texts[n]));
    }
  }
  return translations;
}

export const TRANSLATIONS = Object.fromEntries(
  LANGUAGES.map((language) => [language, translationsInto(language)]),
);
