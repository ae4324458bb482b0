import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. */
async function violations([theme, runOnly]) {
  document.documentElement.dataset.parlourTheme = theme;
  // Colours caught half-way through a transition are not the ones that a player reads.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  // Describing each element that passed takes longer than checking it.
  const results = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${theme} ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
}

/** Runs axe on the page as it stands, then its colour rules in the light theme, where only colours differ. */
export async function expectAccessible(page) {
  // Loading axe costs more than a scan, so a page does it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const light = await page.evaluate(violations, ['light', COLOUR_RULES]);
  const night = await page.evaluate(violations, ['night', TAGS]);
  expect([...night, ...light]).toEqual([]);
}

/**
 * Starts listening as a screen reader would. Returns a function that gives all said since, once that
 * is `count` things or more. Words come a paint after their move, and the next move's replace them,
 * so a test that counts them waits for each.
 */
export async function listen(page) {
  await page.evaluate(() => {
    const region = document.querySelector('main > [aria-live]');
    window.heard = [];
    new MutationObserver(() => region.textContent && window.heard.push(region.textContent)).observe(
      region,
      { childList: true, subtree: true, characterData: true },
    );
  });
  const heard = () => page.evaluate(() => window.heard);
  return async (count = 0) => {
    await expect
      .poll(async () => (await heard()).length, { intervals: [20] })
      .toBeGreaterThanOrEqual(count);
    return heard();
  };
}

/** Waits until the page has drawn a frame, and has done all that React put off until after it. */
export function settle(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    // This runs after every ordinary task. An idle callback may never run on a busy machine.
    await scheduler.postTask(() => {}, { priority: 'background' });
  });
}

/** Asserts that the page does not scroll sideways, nor, with `whole`, downwards. */
export async function expectFits(page, { whole = false } = {}) {
  const { width, height } = page.viewportSize();
  const size = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect(size.scrollWidth).toBeLessThanOrEqual(width);
  if (whole) expect(size.scrollHeight).toBeLessThanOrEqual(height);
}

/** Does to the page what a browser's translator does: swaps each text node for a <font>. */
export function translatePage(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((node) => !node.parentElement.closest('[translate=no]'))) {
      const font = document.createElement('font');
      font.textContent = text.data;
      text.replaceWith(font);
    }
  });
}
