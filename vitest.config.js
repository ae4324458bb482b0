import { defineConfig } from 'vitest/config';

export default defineConfig({
  // By default Vitest leaves a core idle, which on two cores is half of them.
  test: { maxWorkers: '100%', projects: ['packages/*', 'apps/*', 'tests'] },
});
