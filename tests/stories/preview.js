import { test as base } from '@playwright/test';
import { join } from 'node:path';
import { CHECKOUT } from '../support/run.js';
import { serve } from '../support/serve.js';
import { watchForTrouble } from '../support/trouble.js';
import { stories } from './entries.js';

/** About the room that a story has beside the sidebar, where a board wraps its words. */
const PANEL = { width: 980, height: 720 };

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
    drawn: stage?.dataset.parlourTheme === theme && stage.querySelector('[class*=pl-]') !== null,
  };
}

/** Opens the frame that shows stories, with no story in it yet. */
export async function openPreview(page, storiesUrl, globals = {}) {
  await page.goto(`${storiesUrl}iframe.html`);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
  await page.evaluate(
    (given) => window.__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals: given }),
    globals,
  );
}

/**
 * Opens a docs page, and waits until it has drawn each of its stories. Storybook shows the page's
 * title long before that, and its highlighted code only afterwards.
 */
export async function openDocs(page, storiesUrl, { id, title }) {
  // Not a switch: Storybook reloads itself if a page is left while its stories are settling.
  await page.goto(`${storiesUrl}iframe.html?id=${id}&viewMode=docs`);
  const ids = stories
    .filter((story) => story.title === title && story.tags.includes('autodocs'))
    .map((story) => story.id);
  await page.waitForFunction(
    (wanted) => {
      const renders = window.__STORYBOOK_PREVIEW__?.storyRenders ?? [];
      const finished = renders.filter(({ phase }) => phase === 'finished');
      return wanted.every((storyId) => finished.some((render) => render.id === storyId));
    },
    ids,
    // The test's own limit ends this wait, as it does the wait for a single story.
    { timeout: 0 },
  );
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
  previewPage: [
    async ({ browser, storiesUrl }, provide) => {
      const page = await browser.newPage({ viewport: PANEL, reducedMotion: 'reduce' });
      // With no axe run and no animation to wait for, a change of args takes a moment.
      await openPreview(page, storiesUrl, { a11y: { manual: true } });
      await provide(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
  show: [
    async ({ browser, storiesUrl }, provide) => {
      const page = await browser.newPage({ viewport: PANEL });
      const trouble = watchForTrouble(page, storiesUrl);
      let loadedTheme;
      await provide(async (storyId, theme) => {
        if (theme !== loadedTheme) {
          await openPreview(page, storiesUrl, { theme });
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
