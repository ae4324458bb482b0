import { shutTheBox, simon, word } from '@parlour/core';
import { finishedRound, manyRounds } from '../test/finished-rounds.js';
import { expectAccessible, expectFits } from './support/access.ts';
import {
  figure,
  inDatabase,
  link,
  notices,
  rowsOf,
  storedKeys,
  storeResults,
} from './support/results.ts';
import { expectStatus, openGame, storeRecord } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import { openWord } from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

test.beforeEach(({ context }) => context.clock.setFixedTime(new Date('2026-06-02T12:00')));

const played = (page) => figure(page, 'Played');

test('statistics show each game and mode, and open a past review @phone-only', async ({ page }) => {
  await page.goto('/stats/');
  await expect(link(page, 'Play today’s four')).toBeVisible();
  await expectAccessible(page);

  const rounds = manyRounds(60);
  await storeResults(page, rounds);
  await page.goto('/stats/');
  await expect(page.getByText('60 rounds played')).toBeVisible();
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('Classic');
  const endless = rounds.filter(({ save }) => save.game === simon.id && !save.deal.goal);
  await expect(played(page)).toHaveText(`${endless.length}`);
  await expect(page.locator('.figures')).not.toContainText('Won');
  await expect(page.getByRole('figure').locator('tbody tr')).toHaveCount(endless.length);

  await page.getByRole('radio', { name: 'Simon 15 played' }).press('ArrowLeft');
  await expect(figure(page, 'Accuracy')).toHaveText(/^\d+%$/);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Shut the Box 15 played' })).toBeChecked();
  const boxes = (await inDatabase(page, 'summaries')).filter(({ game }) => game === shutTheBox.id);
  expect(boxes.filter(({ facts }) => facts.choices >= facts.bestChoices)).toHaveLength(15);
  const sixes = boxes.reduce((count, { facts }) => count + facts.faces[5], 0);
  expect((await rowsOf(page, 'Your dice against fair dice'))[5].slice(0, 2)).toEqual([
    '6',
    `${sixes}`,
  ]);
  await expectAccessible(page);
  await expectFits(page);

  const history = page.getByRole('region', { name: 'History' });
  await history.getByRole('button', { name: 'Older rounds' }).press('Enter');
  await expect(history).toContainText('9 to 15 of 15');
  // A click that the browser counts as the second of two still turns the page.
  await history.getByRole('button', { name: 'Newer rounds' }).dispatchEvent('click', { detail: 2 });
  await expect(history).toContainText('1 to 8 of 15');
  await history.getByRole('button', { name: 'Older rounds' }).press('Enter');
  await expect(history.getByRole('listitem').filter({ hasText: 'Helped' })).toHaveCount(1);
  await history.getByLabel('Go to').fill('2026-01-10');
  await history.getByRole('button', { name: /^Review: .*6 Jan 2026$/ }).press('Enter');
  await expect(page.getByRole('dialog', { name: 'Review' })).toContainText(/roll/i);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(history.getByRole('button', { name: /^Review: .*6 Jan 2026$/ })).toBeFocused();
});

test('statistics fit 320 px with the largest text in Spanish @phone-only', async ({ page }) => {
  const dailies = [shutTheBox, simon, word].map((game) =>
    finishedRound(game, game.id, { day: '2026-06-01' }),
  );
  await storeResults(page, [...manyRounds(60), ...dailies]);
  await storeRecord(page, 'settings', { textSize: 'largest', languageOffered: true });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/es/stats/');
  for (const place of [0, 1, 2, 3]) {
    await page.getByRole('radio').nth(place).check();
    await expect(page.getByRole('region', { name: 'Historial' })).toBeVisible();
    await expectFits(page);
  }
});

test('two tabs keep both their results, and neither twice', async ({ page, context }) => {
  const [other, stats] = [await context.newPage(), await context.newPage()];
  await stats.goto('/stats/');
  await openWord(page, 'classic', ['kiwi']);
  await openGame(other, '/word/');
  await page.keyboard.type('zkiw');
  await expectStatus(other, 'won');
  await expect(played(stats)).toHaveText('1');

  await openGame(other, '/word/?daily=2026-01-01');
  await other.keyboard.type('wren');
  await page.reload();
  await expect(played(stats)).toHaveText('2');
  expect((await rowsOf(stats, 'Misses in a round')).map(([, rounds]) => rounds).join()).toBe(
    '1,1,0,0,0',
  );
  expect(await inDatabase(stats, 'logs')).toHaveLength(2);
  expect(await storedKeys(stats, 'outbox:')).toEqual([]);
});

test('with all storage blocked, a daily still plays, with one notice', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB', 'BroadcastChannel'])
      Object.defineProperty(window, name, { get });
  });
  await openGame(page, '/word/?daily=2026-01-01');
  await page.keyboard.type('wren');
  await expectStatus(page, 'won');
  await expect(notices(page)).toHaveText([/not being saved/]);
  await page.goto('/stats/');
  await expect(link(page, 'Play today’s four')).toBeVisible();
});

test('a result survives either store being full', async ({ page }) => {
  await page.addInitScript(() => {
    const full = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    if (location.hash === '#local') Storage.prototype.setItem = full;
    if (location.hash === '#database') IDBObjectStore.prototype.put = full;
  });
  await openGame(page, '/word/?daily=2026-01-01#local');
  await page.keyboard.type('wren');
  await expect.poll(() => inDatabase(page, 'summaries')).toHaveLength(1);

  await storeResults(page, [finishedRound(word, 'waiting')]);
  await page.goto('/stats/#database');
  await expect(page.getByText('2 rounds played')).toBeVisible();
  await expect(notices(page)).toHaveText([/not being saved/]);
  expect(await inDatabase(page, 'summaries')).toHaveLength(1);
  await page.goto('/daily/');
  await expect.poll(() => inDatabase(page, 'logs')).toHaveLength(2);
});

test('damaged and newer records are left alone, and the rest still show', async ({ page }) => {
  await storeResults(page, [finishedRound(word, 'sound'), { id: 'torn', save: 7 }]);
  await page.goto('/stats/');
  await expect(played(page)).toHaveText('1');
  expect(await storedKeys(page)).toEqual([expect.stringContaining('set-aside:outbox:torn')]);

  const strangers = [
    { id: 'a', format: 1, facts: 'none' },
    { id: 'b', format: 3 },
  ];
  await inDatabase(page, 'summaries', strangers);
  await inDatabase(page, 'logs', [{ id: 'sound', save: {} }]);
  await page.reload();
  await expect(notices(page)).toHaveText([/damaged/, /newer version/]);
  await page.getByRole('button', { name: /^Review/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Its result still counts.');
  expect((await inDatabase(page, 'summaries')).slice(0, 2)).toEqual(strangers);

  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('parlour', 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await page.reload();
  await expect(notices(page)).toHaveText([/newer version/]);
  expect(await inDatabase(page, 'summaries')).toHaveLength(3);
});
