import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LANGUAGES = ['en', 'es', 'fr', 'de'];
const SOURCES = ['../../../../../packages/games/src', '../../../src/features/rooms'];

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

const folders = SOURCES.map((source) => join(import.meta.dirname, source)).flatMap((source) =>
  readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith('messages'))
    .map((path) => join(source, path)),
);

/** For each English text of the games and rooms, all that it becomes in a language. */
function translationsInto(language) {
  const translations = {};
  for (const folder of folders) {
    const read = (tag) => JSON.parse(readFileSync(join(folder, `${tag}.json`), 'utf8'));
    const translated = read(language);
    for (const [key, message] of Object.entries(read('en'))) {
      const texts = textsOf(translated[key]);
      textsOf(message).forEach((english, n) => (translations[english] ??= []).push(texts[n]));
    }
  }
  return translations;
}

export const TRANSLATIONS = Object.fromEntries(
  LANGUAGES.map((language) => [language, translationsInto(language)]),
);
