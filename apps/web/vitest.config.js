import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { compileMessages } from '../../packages/games/scripts/compile-messages.ts';

export default defineConfig({
  plugins: [compileMessages()],
  resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  test: { name: 'web', environment: 'jsdom', testTimeout: 30_000 },
});
