// A language is one JSON file of ICU messages, grouped in catalogues. The build compiles them, so
// that no page needs a parser, and makes a module of each catalogue, so that none is sent unused.
import compile from 'icu-minify/compile';
import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

type Catalogues<Message> = Record<string, Record<string, Message>>;
type Compiled = ReturnType<typeof compile>;

/** Messages in the form that `icu-minify/format` reads. */
export function compileCatalogue(messages: Record<string, string>): Record<string, Compiled> {
  const compiled = Object.entries(messages).map(([key, message]) => {
    try {
      return [key, compile(message)];
    } catch (cause) {
      throw new Error(`The message "${key}" is not valid ICU: ${message}`, { cause });
    }
  });
  return Object.fromEntries(compiled);
}

/** A language's file in a `locales` folder. English fills any gap, as while it is being written. */
export function readLocale(folder: string, language: string): Catalogues<string> {
  const read = (tag: string): Catalogues<string> => {
    const file = `${folder}/${tag}.json`;
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  };
  const translated = read(language);
  return Object.fromEntries(
    Object.entries(read('en')).map(([name, all]) => [name, { ...all, ...translated[name] }]),
  );
}

const CALL = /\b(catalogue|portalText)\((['"])([\w/-]+)\2\)/g;

/** Turns each `catalogue('word')` and `portalText('daily')` into a call with its messages imported. */
export function importCatalogues(code: string, moduleOf: (name: string) => string): string {
  const imports = new Set<string>();
  const calls = code.replaceAll(CALL, (_, callee: string, _quote, name: string) => {
    const variable = `messages_${name.replaceAll(/\W/g, '_')}`;
    imports.add(`import ${variable} from ${JSON.stringify(moduleOf(name))};\n`);
    return `${callee}('${name}', ${variable})`;
  });
  // Imports may stand anywhere, and at the end they leave every line its number.
  return [calls, ...imports].join('\n');
}

/** Gives each `catalogueNames()` the names in a `locales` folder. */
export function fillCatalogueNames(code: string, folder: string): string {
  const names = (): string => JSON.stringify(Object.keys(readLocale(folder, 'en')));
  return code.replaceAll('catalogueNames()', () => `catalogueNames(${names()})`);
}

const PREFIX = '\0catalogue:';

/** Gives source its catalogues, from the `src/locales` of the workspace that it is in. */
export function compileMessages(language: () => string = () => 'en'): Plugin {
  return {
    name: 'parlour:compile-messages',
    enforce: 'pre',
    transform: {
      filter: {
        id: /\/src\/.*\.[jt]sx?$/,
        code: /\b(catalogue|portalText)\(['"]|catalogueNames\(\)/,
      },
      handler(code, id) {
        const folder = `${id.slice(0, id.lastIndexOf('/src/'))}/src/locales`;
        const named = fillCatalogueNames(code, folder);
        return { code: importCatalogues(named, (name) => `${PREFIX}${folder}:${name}`), map: null };
      },
    },
    resolveId: { filter: { id: /catalogue:/ }, handler: (id) => id },
    load: {
      filter: { id: /catalogue:/ },
      handler(id) {
        const [, folder = '', name = ''] = /catalogue:(.*):(.*)/.exec(id) ?? [];
        for (const tag of ['en', language()]) this.addWatchFile(`${folder}/${tag}.json`);
        const messages = readLocale(folder, language())[name];
        if (!messages) throw new Error(`${folder}/en.json has no catalogue "${name}".`);
        return `export default ${JSON.stringify(compileCatalogue(messages))};`;
      },
    },
  };
}
