import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export const shared = {
  ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
};

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    name: 'server',
    isolate: false,
    globalSetup: 'test/support/build-command.js',
    exclude: ['**/*.redis.test.ts', '**/node_modules'],
  },
});
