import { defineConfig } from 'vitest/config';
import { shared } from './vitest.config.js';

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    globalSetup: ['test/support/build-command.js', 'test/support/install-redis.js'],
    include: ['**/*.redis.test.ts'],
  },
});
