import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { word } from '@parlour/core/word';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import { buildPortal, hostSite } from './support/site.ts';
import { expect, test } from './support/test.ts';
import { finish, key } from './support/word.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
// One after the other: Vite allows one build of a project at a time.
test.describe.configure({ mode: 'default', timeout: 120_000 });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const button = (page, name) => page.getByRole('button', { name, exact: true });

const SLOW = { timeout: 20_000 };
const READY = 'Parlour is ready to play offline.';
const OFFER = 'A new version of Parlour is ready.';

const keptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, undefined, SLOW);
const script = (tab) => tab.locator('script[type=module]').getAttribute('src');
const built = (file) => readFileSync(join('dist', file), 'utf8');
const scriptOf = (html) => /<script type="module" src="(.+?)"/.exec(html)[1];

/** Runs in the page: sets `hasChecked` once it has looked for a new release. */
function noteUpdateChecks() {
  const real = Reflect.get(ServiceWorkerRegistration.prototype, 'update');
  ServiceWorkerRegistration.prototype.update = function () {
    return real.call(this).finally(() => (window.hasChecked = true));
  };
}

let scratch, nextRelease;
test.beforeAll(async () => {
  test.setTimeout(120_000);
  scratch = mkdtempSync(join(tmpdir(), 'parlour-site-'));
  nextRelease = join(scratch, 'next');
  // Another syntax target gives the scripts other contents, and so other names.
  await buildPortal(nextRelease, ['--target', 'es2020']);
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

test('under a sub-path, one visit is enough to play everything offline', async ({ page }) => {
  await buildPortal(join(scratch, 'games'), [], { PARLOUR_BASE: '/games/' });
  const site = await hostSite(scratch);
  const root = `${site.origin}/games/`;
  const strays = [];
  page.context().on('request', (r) => r.url().startsWith(root) || strays.push(r.url()));
  await page.goto(`${root}settings/`);
  await expect(page.getByText('Ready to play offline.', { exact: true })).toBeVisible(SLOW);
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

  // A backup is parsed in a worker, whose script must have been kept too.
  await page.goto(`${root}settings/`);
  const downloading = page.waitForEvent('download');
  await button(page, 'Export a backup').click();
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import a backup').click();
  await (await choosing).setFiles(await (await downloading).path());
  await expect(page.locator('.data-report')).toContainText('this backup has nothing new');

  await page.goto(`${root}nowhere/`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  expect(strays).toEqual([]);
  await expect(page.goto(`${root}stories/`)).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('an update in mid-round is offered, and leaves other tabs working', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  const site = await hostSite('dist');
  await openGame(page, `${site.origin}/word/`);
  await keptOffline(page);
  await page.getByRole('radio', { name: 'Classic' }).check();
  await key(page, 'e').click();
  const round = await savedPlaythrough(page, word);
  const oldScript = await script(page);
  const other = await context.newPage();
  await other.addInitScript(noteUpdateChecks);
  await openGame(other, `${site.origin}/proverb/`);
  // A check joins one that is under way, which would have the old answer.
  await other.waitForFunction(() => window.hasChecked, undefined, SLOW);
  await other.evaluate(() => (window.neverReloaded = true));

  const keysBefore = await key(page, 'z').boundingBox();
  site.publish(nextRelease);
  const [worker] = await Promise.all([
    context.waitForEvent('serviceworker', SLOW),
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]);
  await expect(page.getByText(OFFER)).toBeVisible(SLOW);
  expect(await script(page)).toBe(oldScript);
  const game = await page.locator('[data-game]').boundingBox();
  const notice = await page.locator('.notice', { hasText: OFFER }).boundingBox();
  expect(notice.y).toBeGreaterThanOrEqual(0);
  expect(notice.y + notice.height).toBeLessThanOrEqual(game.y);
  expect(await key(page, 'z').boundingBox()).toEqual(keysBefore);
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
  // The browser takes a moment to tell the worker, which tidies when a page opens alone.
  const tabs = () => worker.evaluate(async () => (await self.clients.matchAll()).length);
  await expect.poll(tabs).toBe(1);
  await page.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  site.stop();
});

test('a half-uploaded release is refused, and one reload fetches it once whole', async ({
  page,
}) => {
  const site = await hostSite('dist');
  await openGame(page, `${site.origin}/word/`);
  await expect(page.getByText(READY)).toBeVisible(SLOW);
  const oldScript = await script(page);

  site.publish(nextRelease, { '/word/': { body: built('word/index.html') } });
  await page.goto(`${site.origin}/settings/`);
  await button(page, 'Check for updates').click(SLOW);
  await expect(page.getByText('No update could be fetched.')).toBeVisible(SLOW);
  await expect(page.getByText('Ready to play offline.', { exact: true })).toBeVisible();
  await expect(page.getByText(READY)).toBeHidden();
  await openGame(page, `${site.origin}/word/`);
  expect(await script(page)).toBe(oldScript);

  // An attempt that is still failing would stand in for the reload's own, and the page starts one
  // at a time of its own. So the host goes back to the old release until all of them have ended.
  site.publish('dist');
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    while ((await registration.update()).installing) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });

  site.publish(nextRelease);
  await page.reload();
  expect(await script(page)).not.toBe(oldScript);
  await expectStatus(page, 'playing');
  site.stop();
});

test('a spoilt or emptied cache heals, on a host whose 404.html answers 404', async ({ page }) => {
  const site = await hostSite('dist');
  site.publish('dist', { '/404.html': { status: 404, body: built('404.html') } });
  const ready = page.getByText('Ready to play offline.', { exact: true });
  await page.goto(`${site.origin}/settings/`);
  await expect(ready).toBeVisible(SLOW);

  await page.evaluate(
    async (path) => {
      const [name] = await caches.keys();
      await (await caches.open(name)).put(path, new Response('<!doctype html>'));
    },
    scriptOf(built('word/index.html')),
  );
  await openGame(page, `${site.origin}/word/`);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.goto(`${site.origin}/settings/`);
  await expect(ready).toBeVisible(SLOW);
  site.stop();
  await openGame(page, `${site.origin}/simon/`);
  await page.goto(`${site.origin}/nowhere/`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});
