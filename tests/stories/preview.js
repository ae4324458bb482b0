import { test as base } from '@playwright/test';
import { join } from 'node:path';
import { CHECKOUT } from '../support/run.js';
import { serve } from '../support/serve.js';
import { watchForTrouble } from '../support/trouble.js';

/** In the page: shows a story, runs its play function and then the accessibility panel's axe. */
async function showStory({ storyId, theme }) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const problems = [];
  const note = (error) => problems.push(error.message ?? error.description ?? String(error));
  const failures = ['playFunctionThrewException', 'storyThrewException', 'storyErrored'];
  for (const failure of failures) channel.on(failure, note);
  const { status, reporters } = await new Promise((resolve) => {
    channel.once('storyFinished', resolve);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  for (const failure of failures) channel.off(failure, note);

  const { violations } = reporters.find(({ type }) => type === 'a11y')?.result ?? {};
  const stage = document.querySelector('#storybook-root .stage');
  return {
    problems,
    violations: violations?.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    ),
    status,
    drawn: stage?.dataset.parlourTheme === theme && stage.childElementCount > 0,
  };
}

/** Loading a preview takes far longer than switching its story, so each worker keeps one open. */
export const test = base.extend({
  storiesUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await serve(join(CHECKOUT, 'apps/web/bin/parlour.js'));
      await provide(`${server.url}stories/`);
      server.stop();
    },
    { scope: 'worker' },
  ],
  show: [
    async ({ browser, storiesUrl }, provide) => {
      const page = await browser.newPage();
      const trouble = watchForTrouble(page, storiesUrl);
      let loadedTheme;
      await provide(async (storyId, theme) => {
        if (theme !== loadedTheme) {
          await page.goto(`${storiesUrl}iframe.html`);
          await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
          await page.evaluate(
            (globals) => window.__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals }),
            { theme },
          );
          loadedTheme = theme;
        }
        const result = await page.evaluate(showStory, { storyId, theme });
        return { ...result, trouble: trouble.splice(0) };
      });
      await page.close();
    },
    { scope: 'worker' },
  ],
});
