import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'core',
    isolate: false,
    testTimeout: 30_000,
    tags: [{ name: 'sweep', description: 'Tries thousands of cases.' }],
  },
});
