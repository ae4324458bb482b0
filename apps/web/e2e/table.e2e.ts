import { dailySet } from '@parlour/core/daily';
import { expectAccessible, expectFits } from './support/access.ts';
import { button, test } from './support/links.ts';
import { expectStatus, openGame } from './support/rounds.ts';
import { hostSite } from './support/site.ts';
import { expect as base } from './support/test.ts';

// A result goes by way of the database, a script that starts late, and the server.
const expect = base.configure({ timeout: 15_000 });

test.use({ reducedMotion: 'reduce' });

// The server has a real clock, and keeps moves for a week, so the pages' day is the real one. It is
// held still, so that midnight cannot pass.
const day = new Date().toISOString().slice(0, 10);
const answer = dailySet(day).word.word.toLowerCase();
const row = (page, name) => page.locator(`[data-member="${name}"]`);

async function openWord(page) {
  await openGame(page, `/word/?daily=${day}`);
  await expectStatus(page, 'playing');
}

test('dailies reach a table by themselves, and open to whoever has played @phone-only', async ({
  page,
  friend,
}) => {
  for (const each of [page, friend]) await each.clock.setFixedTime(`${day}T12:00`);
  await page.goto('/daily/');
  await page.getByRole('link', { name: /at a table/ }).click();
  await page.getByLabel('Your name').fill('<b>Ann');
  await button(page, 'Start a table').click();
  await friend.goto(await page.locator('[data-invite]').getAttribute('data-invite'));
  await friend.getByLabel('Your name').fill('Bo');
  await button(friend, 'Join').click();
  await expect(row(friend, '<b>Ann')).toHaveAttribute('data-points', '0');

  await openWord(friend);
  const sent = friend.waitForResponse((response) => /"result"/.test(response.request().postData()));
  await friend.keyboard.type(answer);
  await sent;

  await page.goto('/');
  await page.getByRole('link', { name: '<b>Ann’s table: Bo has played today.' }).click();
  await expect(row(page, 'Bo')).toHaveAttribute('data-points', '3');
  await expectAccessible(page);
  await expectFits(page);
  await button(page, 'Bo, Word Puzzle: Gold').click();
  await expect(page.getByRole('dialog')).toContainText('Finish this one yourself');

  await openWord(page);
  await page.keyboard.type(answer);
  await expectStatus(page, 'won');
  await page.goto('/table/');
  await expect(row(page, '<b>Ann')).toHaveAttribute('data-points', '3');
  await button(page, 'Bo, Word Puzzle: Gold').click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([
    'Bo Found with no misses',
    'You Found with no misses',
  ]);

  await friend.goto('/table/');
  await button(friend, 'Table options').click();
  await button(friend, 'Leave the table').click();
  await button(friend.getByRole('dialog', { name: 'Leave the table' }), 'Leave the table').click();
  await expect(button(friend, 'Start a table')).toBeVisible();
  await page.goto('/table/');
  await expect(page.locator('[data-member]')).toHaveCount(1);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const keptOffline = (page) =>
    expect(page.locator('html')).toHaveAttribute('data-offline', 'ready', { timeout: 40_000 });

  /** Which of the two features have their page in the cache, and which any of their messages. */
  const stored = (page) =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const files = await Promise.all(
        (await cache.keys()).map(
          async (key) => `${key.url} ${await (await cache.match(key)).text()}`,
        ),
      );
      const marks = {
        'table page': /^\S+\/table\/ /,
        'table code': /^\S+\.js .*\(.(pages\/)?table(\/\w+)?.,\w+\)/s,
        'sync page': /^\S+\/link\/ /,
        'sync code': /^\S+\.js .*\(.(sync|pages\/link)(\/\w+)?.,\w+\)/s,
      };
      return Object.keys(marks).filter((name) => files.some((file) => marks[name].test(file)));
    });

  test('tables and linked devices are kept only for those who use them', async ({
    page,
    context,
  }) => {
    await page.goto('/settings/');
    await keptOffline(page);
    expect(await stored(page)).toEqual([]);

    await button(page, 'Link another device').click();
    await expect.poll(() => stored(page)).toEqual(['sync page', 'sync code']);

    await page.goto('/table/');
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Start a table').click();
    await expect(row(page, 'Ann')).toBeVisible();
    await keptOffline(page);
    expect(await stored(page)).toEqual(['table page', 'table code', 'sync page', 'sync code']);

    await context.route('**', (route) => route.abort());
    await context.setOffline(true);
    await page.goto('/table/');
    await expect(row(page, 'Ann')).toBeVisible();
  });
});

test('a static host says what a table needs, and that it holds nothing', async ({ page }) => {
  const site = await hostSite('dist');
  await page.goto(`${site.origin}/table/`);
  await expect(page.getByText(/^A table needs Parlour’s own server/)).toBeVisible();
  await expect(button(page, 'Start a table')).toHaveCount(0);
  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByText(/it holds nothing of yours/)).toBeVisible();
  site.stop();
});
