import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  test: { name: 'web', environment: 'jsdom', testTimeout: 30_000 },
});
