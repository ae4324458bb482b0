import { test as base, expect } from '@playwright/test';

/** Playwright's `test`, failing on any uncaught error or breach of the security policy. */
export const test = base.extend({
  pageErrors: [
    async ({ context }, run) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      await run(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
