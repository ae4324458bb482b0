import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { compileMessages } from './scripts/compile-messages.ts';

export default defineConfig({
  plugins: [compileMessages()],
  resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  test: {
    name: 'games',
    environment: 'jsdom',
    isolate: false,
    testTimeout: 30_000,
    setupFiles: ['test/setup.ts'],
  },
});
