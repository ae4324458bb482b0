import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { word } from '@parlour/core/word';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import { buildPortal, hostSite } from './support/site.ts';
import { expect, test } from './support/test.ts';
import { finish, key } from './support/word.ts';

test.use({ serviceWorkers: 'allow' });
// One after the other: Vite allows one build of a project at a time.
test.describe.configure({ mode: 'default' });

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const button = (page, name) => page.getByRole('button', { name, exact: true });

let scratch;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'parlour-site-'))));
test.afterEach(() => rmSync(scratch, { recursive: true }));

test('under a sub-path, one visit is enough to play everything offline', async ({ page }) => {
  await buildPortal(join(scratch, 'games'), [], { PARLOUR_BASE: '/games/' });
  const site = await hostSite(scratch);
  const root = `${site.origin}/games/`;
  const strays = [];
  page.context().on('request', (r) => r.url().startsWith(root) || strays.push(r.url()));
  await page.goto(`${root}settings/`);
  await keptOffline(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    manifest: { startUrl: root, display: 'kStandalone' },
  });
  site.stop();

  await page.getByRole('link', { name: 'Parlour, all games' }).click();
  await page.getByRole('link', { name: 'Play Word Puzzle', exact: true }).click();
  await expectStatus(page, 'playing');
  await finish(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog')).not.toContainText('could not be loaded');

  await openGame(page, `${root}shut-the-box`);
  await button(page, 'Roll Dice').click();
  await button(page, 'Hint').click();
  await expect(
    page.getByRole('button', { name: /^Card \d, .*(hint|suggest)/i }).first(),
  ).toBeVisible();

  for (const path of [
    'proverb/index.html',
    'simon/?utm_source=chat',
    'proverb/?daily=2026-01-01',
  ]) {
    await openGame(page, root + path);
  }
  await page.goto(`${root}nowhere/`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  expect(strays).toEqual([]);
  await expect(page.goto(`${root}stories/`)).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('an update in mid-round is offered, and leaves other tabs working', async ({
  page,
  context,
}) => {
  // Another syntax target gives the scripts other contents, and so other names.
  await buildPortal(scratch, ['--target', 'es2020']);
  const site = await hostSite('dist');
  await openGame(page, `${site.origin}/word/`);
  await keptOffline(page);
  await page.getByRole('radio', { name: 'Classic' }).check();
  await key(page, 'e').click();
  const round = await savedPlaythrough(page, word);
  const script = (tab) => tab.locator('script[type=module]').getAttribute('src');
  const oldScript = await script(page);
  const other = await context.newPage();
  await openGame(other, `${site.origin}/proverb/`);
  await other.evaluate(() => (window.neverReloaded = true));

  site.publish(scratch);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version of Parlour is ready.')).toBeVisible({
    timeout: 20_000,
  });
  expect(await script(page)).toBe(oldScript);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await script(page)).not.toBe(oldScript);
  await expect(key(page, 'e')).toHaveAccessibleName(/^E, /);
  expect(await savedPlaythrough(page, word)).toEqual(round);

  // The other tab now asks for a script that the host no longer has.
  await button(other, 'How to play').click();
  await expect(other.getByRole('dialog')).toContainText('flip');
  expect(await other.evaluate(() => window.neverReloaded)).toBe(true);
  expect(await cacheNames(page)).toHaveLength(2);

  await other.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  site.stop();
});
