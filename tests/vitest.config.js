import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { name: 'packages', globalSetup: 'support/build-packages.js', testTimeout: 120_000 },
});
