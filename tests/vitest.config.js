import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'packages',
    isolate: false,
    globalSetup: 'support/build-packages.js',
    testTimeout: 120_000,
  },
});
