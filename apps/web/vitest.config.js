import { createRequire } from 'node:module';
import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { compileMessages } from '../../packages/games/scripts/compile-messages.ts';

export default defineConfig({
  plugins: [compileMessages()],
  resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  // The pool below has an environment of its own, where Vite would search for libraries to bundle.
  environments: { __vitest_vm__: { optimizeDeps: { noDiscovery: true } } },
  test: {
    name: 'web',
    environment: 'jsdom',
    // Each file still gets fresh modules and a fresh window, but a worker loads jsdom only once.
    pool: 'vmForks',
    alias: {
      // This build is one file. The other has a file for each icon, and takes a second to load.
      'lucide-react': createRequire(import.meta.url).resolve('lucide-react'),
      // jsdom has no workers, so the same code runs in place.
      './split-in-worker.ts': './split.ts',
      './in-workers.ts': `${import.meta.dirname}/test/no-workers.ts`,
    },
    testTimeout: 30_000,
  },
});
