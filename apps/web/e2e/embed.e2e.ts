import { dailySet } from '@parlour/core/daily';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, test } from './support/test.ts';

/** Opens a page of the test's own, at the portal's address. */
async function openPage(page, body, headers = {}) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="/favicon.svg">${body}`;
  await page.route('**/blog', (route) =>
    route.fulfill({ contentType: 'text/html', body: html, headers }),
  );
  await page.goto('/blog');
}

const SCRIPT = '<script type="module" src="/embed/parlour.js"></script>';
const ELEMENT = '<parlour-game game="word"></parlour-game>';

test('the element has a width in a parent that shrinks to fit it @phone', async ({ page }) => {
  await openPage(
    page,
    `${SCRIPT}<div style="display: flex; justify-content: center">${ELEMENT}</div>
    <div style="display: grid; place-items: center">${ELEMENT}</div>
    <table><tr><td>${ELEMENT}</table>`,
  );
  const games = page.locator('[data-game][data-status]');
  await expect(games).toHaveCount(3);
  for (const game of await games.all()) {
    const { width } = await game.boundingBox();
    expect(width).toBeGreaterThan(320);
    expect(width).toBeLessThan(page.viewportSize().width);
  }
});

test('a frame opens its dialog in the part that is on the screen @phone-only', async ({ page }) => {
  const options = encodeURIComponent('{"proverbs":["Go!"]}');
  await openPage(
    page,
    `<div style="height: 500px"></div>
    <iframe src="/embed/?game=proverb&options=${options}" width="100%" height="740"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await frame
    .getByRole('button', { name: /^Hidden letter/ })
    .first()
    .tap();
  await expect(frame.getByRole('button', { name: 'OK' })).toBeInViewport({ ratio: 0.99 });
});

test('the element keeps its styles under a strict Content-Security-Policy', async ({ page }) => {
  const policy = "default-src 'none'; script-src 'self'; img-src 'self'";
  await openPage(page, SCRIPT + ELEMENT, { 'Content-Security-Policy': policy });
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'playing');
  await expect(page.locator('.pl-standalone')).toHaveCSS('background-color', 'rgb(22, 27, 64)');
});

test('a sandboxed frame plays a daily, and tells its parent of the help', async ({ page }) => {
  await openPage(
    page,
    `<script>addEventListener('message', ({ data }) => data.status && (window.ending = data))</script>
    <iframe sandbox="allow-scripts" src="/embed/?game=word&daily=2026-06-01" width="700" height="700"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Hint' }).click();
  await frame.getByRole('dialog').getByRole('button', { name: 'Hint' }).click();
  await expect(frame.getByRole('button', { name: /suggested$/ }).first()).toBeVisible();
  await page.keyboard.type(dailySet('2026-06-01').word.word);
  await expect
    .poll(() => page.evaluate(() => window.ending))
    .toMatchObject({ status: 'won', helped: true, daily: '2026-06-01' });
});

test('a sandboxed frame starts on a host that sends no CORS header', async ({ browser }) => {
  // The refused modules are errors in the console, which the usual page would fail on.
  const page = await browser.newPage();
  const host = createServer(sirv('dist')).listen(0, '127.0.0.1');
  try {
    await once(host, 'listening');
    const address = `http://127.0.0.1:${host.address().port}`;
    await page.goto(`${address}/embed/`);
    await page.setContent(
      `<iframe sandbox="allow-scripts" src="${address}/embed/?game=word&lang=fr&daily=today"></iframe>`,
    );
    const game = page.frameLocator('iframe').locator('[data-game]');
    await expect(game).toHaveAttribute('data-status', 'playing');
  } finally {
    await page.close();
    host.close();
  }
});
