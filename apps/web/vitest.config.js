import { defaultClientConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
  test: { name: 'web', environment: 'jsdom', testTimeout: 30_000 },
});
