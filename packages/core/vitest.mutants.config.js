import { relative } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** A run stops at its first failure, which is likeliest in the tests beside the mutated file. */
class NearestFirst extends BaseSequencer {
  async sort(files) {
    const [mutated] = this.ctx.config.related;
    const distance = ({ moduleId }) => relative(mutated, moduleId).split(/[/\\]/).length;
    return (await super.sort(files)).toSorted((a, b) => distance(a) - distance(b));
  }
}

export default defineConfig({
  test: {
    isolate: false,
    // A test that runs out of time counts as a kill, so a busy machine must not cause that.
    testTimeout: 0,
    hookTimeout: 0,
    sequence: { sequencer: NearestFirst },
    // The tests run once for each mutant, so the slow ones sit out. That can only lower the score.
    exclude: ['**/*.fuzz.test.ts', '**/contract.test.ts', '**/node_modules'],
    tags: [{ name: 'sweep', skip: true }],
  },
});
