import type { Plugin } from 'vite';
import { PAGE_NAMES } from '../src/entry/page-names.ts';
import { startChunks } from './page-entries.ts';

/**
 * Asks Chrome to compile the scripts that pages start with as they arrive, rather than a function at a
 * time during start-up and the first moves. The hint counts only on the very first line.
 */
export function compileEarly(): Plugin {
  return {
    name: 'parlour:compile-early',
    apply: (_, { isSsrBuild }) => !isSsrBuild,
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const output = Object.values(bundle);
        for (const chunk of new Set(PAGE_NAMES.flatMap((page) => startChunks(page, output)))) {
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
        }
      },
    },
  };
}
