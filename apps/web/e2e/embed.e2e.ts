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
