import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';

/** A catalogue's JSON, with each ICU message in the form that `icu-minify/format` reads. */
export function compileCatalogue(json: string): string {
  const messages: Record<string, string> = JSON.parse(json);
  const compiled = Object.entries(messages).map(([key, message]) => {
    try {
      return [key, compile(message)];
    } catch (cause) {
      throw new Error(`The message "${key}" is not valid ICU: ${message}`, { cause });
    }
  });
  return JSON.stringify(Object.fromEntries(compiled));
}

/** Compiles every `messages/<language>.json` as it is imported, so that no page needs a parser. */
export function compileMessages(): Plugin {
  return {
    name: 'parlour:compile-messages',
    enforce: 'pre',
    transform: {
      filter: { id: /\/messages\/[\w-]+\.json$/ },
      handler: (json) => ({ code: compileCatalogue(json), map: null }),
    },
  };
}
