import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inDatabase, storedKeys } from '../e2e/support/results.ts';
import { hostSite } from '../e2e/support/site.ts';
import { expect, test } from '../e2e/support/test.ts';
import { DRAFT, fillRelease, GAMES, keyOf, PRACTICE, TODAY } from './fill-release.js';
import { boardOf, button, finish, guessField, open } from './moves.js';
import { buildRelease } from './release.js';

const scriptIn = (folder, page) =>
  /<script type="module" src="(.+?)"/.exec(readFileSync(join(folder, page, 'index.html')))[1];
const expectBuild = (page, folder, path) =>
  expect(page.locator('script[type=module]')).toHaveAttribute('src', scriptIn(folder, path));

/** All that the release keeps in localStorage, but for its outbox and damaged records. */
const RECORD_KINDS =
  'settings choices aids records played list-drafts list-progress round daily challenge list practice';

const commitOf = () => test.info().project.metadata.commit;

let scratch, release;
test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'parlour-release-'));
  release = process.env.PARLOUR_TEST_RELEASE ?? buildRelease(commitOf(), scratch);
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** The stored results, with each outcome in words. Only the first release stored those words. */
async function resultsInWords(page, root) {
  const stored = await inDatabase(page, 'summaries');
  if (stored.every(({ outcome }) => typeof outcome === 'string')) return stored;
  const results = [];
  for (const game of GAMES) {
    await page.goto(`${root}stats/?game=${game}`);
    const outcomes = page.locator('.history-outcome strong');
    await expect(outcomes).toHaveCount(stored.filter((result) => result.game === game).length);
    for (const outcome of await outcomes.allTextContents()) results.push({ game, outcome });
  }
  return results;
}

/** The history lists each result of the games, in the release's words. */
async function expectResults(page, root, results) {
  await page.goto(`${root}stats/`);
  for (const [at, game] of GAMES.entries()) {
    await page.getByRole('radio').nth(at).check({ force: true });
    const own = results.filter((result) => result.game === game);
    const reviews = page.getByRole('button', { name: /^Review/ });
    await expect(reviews).toHaveCount(own.length);
    for (const { outcome } of own) await expect(page.getByRole('main')).toContainText(outcome);
    await reviews.first().click();
    await expect(page.getByRole('dialog')).not.toContainText(/could not be|newer version/);
    await page.keyboard.press('Escape');
  }
}

test('all that the release stored opens whole after the update', async ({
  page,
  context,
  browser,
}) => {
  await context.clock.setSystemTime(new Date(`${TODAY}T09:00`));
  const site = await hostSite(release);
  const root = `${site.origin}/`;
  const { challenge, list, backup, csv } = await fillRelease(page, root, commitOf());
  const results = await resultsInWords(page, root);
  const dailies = GAMES.map((game) => `${game}/?daily=${TODAY}`);
  const paths = [
    ...GAMES.map((game) => `${game}/`),
    ...dailies,
    'word/?daily=2026-06-08',
    PRACTICE,
  ];
  const boards = new Map();
  for (const address of [...paths.map((path) => root + path), challenge, list]) {
    await open(page, address);
    boards.set(address, await boardOf(page));
  }
  await open(page, `${root}shut-the-box/`);
  await button(page, 'Play solo').click();
  const soloBoard = await boardOf(page);
  await button(page, 'Play a match').click();
  await button(page, 'Resume match').click();
  const kinds = (await storedKeys(page)).map(
    (key) => /^parlour:(round:[^:]+:)?([^:]+)/.exec(key)[2],
  );
  expect(new Set(kinds)).toEqual(new Set(RECORD_KINDS.split(' ')));

  await test.step('the update is offered in mid-round, and spares another tab', async () => {
    const other = await context.newPage();
    await open(other, `${root}proverb/`);
    await open(page, `${root}word/`);
    await page.waitForTimeout(1000);
    site.publish('dist');
    await page.evaluate(() =>
      navigator.serviceWorker.ready.then((each) => each.update()).then(Boolean),
    );
    await button(page, 'Update').click({ timeout: 30_000 });
    await expectBuild(page, 'dist', 'word');
    await button(other, 'How to play').click();
    await expect(other.getByRole('dialog')).toContainText('flip');
    await expectBuild(other, release, 'proverb');
    await other.close();
    // All that follows comes from the new worker alone.
    site.stop();
  });

  await test.step('every round is as it was left', async () => {
    for (const [address, board] of boards) {
      await open(page, address);
      await expect.poll(() => boardOf(page), { message: address }).toEqual(board);
      if (board.status === 'playing') expect(board.pieces, address).not.toEqual([]);
      await expect(page.locator('.notice')).toHaveCount(0);
    }
    await expect(page.getByText('2 of 3', { exact: true })).toBeVisible();
    await open(page, `${root}proverb/`);
    await expect(guessField(page)).toHaveValue('Half a gue');
    expect(await page.locator('[data-game]').ariaSnapshot()).toMatch(/Hidden letter.*, typed \w/);
    await open(page, `${root}shut-the-box/`);
    await expect(page.getByRole('list', { name: 'Totals' })).toContainText('Red');
    await button(page, 'Play solo').click();
    await expect.poll(() => boardOf(page)).toEqual(soloBoard);
  });

  await test.step('settings, the streak, results, the list and the draft are there', async () => {
    await page.goto(`${root}settings/`);
    await expect(page.getByRole('radio', { name: 'Light' })).toBeChecked();
    await expect(page.getByRole('slider')).toHaveValue('30');
    await open(page, `${root}simon/`);
    await page.getByRole('switch', { name: 'Read out', checked: true }).click();
    await page.goto(root);
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expectResults(page, root, results);
    await page.goto(`${root}create/`);
    await expect(page.getByRole('textbox', { name: /^Type or paste/ })).toHaveValue(DRAFT);
    await page.getByRole('radio', { name: 'Your lists (1)' }).check();
    await expect(page.getByText('Fruit bowl').first()).toBeVisible();
  });

  await test.step('the rounds can be finished, and count beside the old results', async () => {
    const rounds = [
      ...GAMES.map((game) => [`${root}${game}/`, game]),
      ...GAMES.slice(1).map((game) => [`${root}${game}/?daily=${TODAY}`, `${game}:daily:${TODAY}`]),
      ...[challenge, list].map((link) => [link, keyOf(link)]),
    ];
    for (const [address, key] of rounds) {
      await open(page, address);
      // A list's link asks who is playing. The first release took no name.
      const carryOn =
        commitOf() === 'c14783d' ? 'Carry on the work with no name' : 'I am Table 4: carry on';
      if (address === list) await button(page, carryOn).click();
      await finish(page, key);
    }
    await expect
      .poll(() => inDatabase(page, 'summaries'))
      .toHaveLength(results.length + rounds.length);
    expect(await storedKeys(page, 'set-aside:')).toEqual([]);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  });

  await test.step("the release's backup and exported list open on another device", async () => {
    const device = await browser.newPage({ serviceWorkers: 'block' });
    const host = await hostSite('dist');
    await device.goto(`${host.origin}/settings/`);
    const choosing = device.waitForEvent('filechooser');
    await button(device, 'Import a backup').click();
    await (await choosing).setFiles(backup);
    await expect(device.getByRole('main')).toContainText('Added 7 results, 1 list');
    await expectResults(device, `${host.origin}/`, results);
    await device.goto(`${host.origin}/create/`);
    const opening = device.waitForEvent('filechooser');
    await button(device, 'Open a file').click();
    await (
      await opening
    ).setFiles({ name: 'Fruit bowl.csv', mimeType: '', buffer: readFileSync(csv) });
    await expect(device.getByRole('row', { name: /plum.*Purple/ })).toBeVisible();
    await device.close();
    host.stop();
  });
  site.stop();
});

// Later workers refuse a host's wrong answer, so only the first release can get into this state.
test("a page that the release's worker left dead comes back @c14783d", async ({ page }) => {
  const site = await hostSite(release);
  const home = readFileSync(join(release, 'index.html'));
  site.publish(release, { [scriptIn(release, 'word')]: { body: home } });
  await page.goto(`${site.origin}/settings/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.publish(release);
  await page.goto(`${site.origin}/word/`);
  await expect(page.locator('[data-game][data-status]')).toHaveCount(0);

  // A dead page offers no update, so the browser's own check must be enough.
  site.publish('dist');
  await expect(async () => {
    await page.reload();
    await page.locator('[data-game][data-status]').waitFor({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });
  site.stop();
  await open(page, `${site.origin}/word/`);
  await expectBuild(page, 'dist', 'word');
});

test('a host can go back to the release, and forward again', async ({ page }) => {
  const site = await hostSite('dist');
  await open(page, `${site.origin}/word/`);
  await expect(page.getByText('Parlour is ready to play offline.')).toBeVisible();
  for (const folder of [release, 'dist']) {
    await page.waitForTimeout(1000);
    site.publish(folder);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await button(page, 'Update').click({ timeout: 30_000 });
    await expectBuild(page, folder, 'word');
  }
  site.stop();
  await open(page, `${site.origin}/simon/`);
  await expectBuild(page, 'dist', 'simon');
});
