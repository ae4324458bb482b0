import { readFileSync } from 'node:fs';
import { expectStatus } from './support/rounds.ts';
import { hostSite } from './support/site.ts';
import { expect, test } from './support/test.ts';

const notice = (page) => page.locator('.start-notice:visible');

test('a script answered with HTML is reported, and Reload gets past the cached answer', async ({
  page,
}) => {
  const [, script] = /modulepreload" href="(.+?)"/.exec(readFileSync('dist/word/index.html'));
  const headers = { 'Cache-Control': 'max-age=31536000, immutable' };
  const site = await hostSite('dist');
  site.publish('dist', { [script]: { headers, body: '<!doctype html>' } });
  await page.goto(`${site.origin}/word/#kept`);
  await expect(notice(page)).toHaveText(/^This page could not start/);

  site.publish('dist');
  await notice(page).getByRole('link', { name: 'Reload' }).click();
  await expectStatus(page, 'playing');
  await expect(notice(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#kept$/);
  site.stop();
});

test('a script that throws as it starts is reported', async ({ page, pageErrors }) => {
  await page.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()};throw Error('Broken')` });
  });
  await page.goto('/');
  await expect(notice(page)).toHaveText(/^This page could not start/);
  expect(pageErrors.splice(0)).toContain('Broken');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a long wait for a script is explained, until it ends', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.clock.install();
  await page.goto('/word/', { waitUntil: 'commit' });
  await page.getByRole('contentinfo').waitFor();
  await expect(notice(page)).toHaveCount(0);
  await page.clock.fastForward(15_000);
  await expect(notice(page)).toHaveText(/taking a long time/);
  release();
  await expectStatus(page, 'playing');
  await expect(notice(page)).toHaveCount(0);
});

test('an old browser is told which ones work', async ({ page }) => {
  await page.addInitScript(() => delete window.structuredClone);
  await page.goto('/');
  await expect(notice(page)).toHaveText(/too old.+Chrome or Edge 109, Firefox 115, Safari 16/);
});

for (const path of ['word/', 'word/?daily=2026-12-27']) {
  test(`${path} loaded unseen stores nothing, and starts once it is shown`, async ({ page }) => {
    // Chromium prerenders nothing for Playwright, so the page is told what it would be told.
    await page.addInitScript(() => {
      Object.defineProperty(document, 'prerendering', { value: true, writable: true });
    });
    await page.goto(`/${path}`, { waitUntil: 'networkidle' });
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
    await expect(page.locator('[data-game]')).not.toHaveAttribute('data-status');

    await page.evaluate(() => {
      const settings = JSON.stringify({ format: 1, data: { theme: 'light' } });
      localStorage.setItem('parlour:settings', settings);
      document.prerendering = false;
      document.dispatchEvent(new Event('prerenderingchange'));
    });
    await expectStatus(page, 'playing');
    await expect(page.locator('html')).toHaveAttribute('data-parlour-theme', 'light');
  });
}
