import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'ui',
    environment: 'jsdom',
    isolate: false,
    testTimeout: 30_000,
    setupFiles: ['test/setup.ts'],
  },
});
