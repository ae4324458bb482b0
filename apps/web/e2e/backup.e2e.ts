import { readFile } from 'node:fs/promises';
import { word } from '@parlour/core';
import { finishedRound, manyRounds } from '../test/finished-rounds.js';
import { expectAccessible, listen } from './support/access.ts';
import { inDatabase, link, notices, storedKeys, storeResults } from './support/results.ts';
import { readRecord, storeRecord } from './support/rounds.ts';
import { centre, holdClock, openAt, otherThan, pressPads } from './support/simon.ts';
import { expect, test } from './support/test.ts';
import { key, openWord } from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

const LIST = {
  format: 1,
  id: 'cafe',
  name: 'Café',
  game: 'word',
  entries: [{ text: 'éclair' }],
  updatedAt: 1,
};

const button = (page, name) => page.getByRole('button', { name, exact: true });
const report = (page) => page.locator('.data-report');

async function importText(page, text) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import a backup').press('Enter');
  await (
    await choosing
  ).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function erase(page) {
  await button(page, 'Erase my data').click();
  await button(page, 'Erase everything').click();
  await expect(report(page)).toHaveText('Your data has been erased from this browser.');
}

test('export, erase and import bring everything back', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-06-02T12:00'));
  await storeResults(page, [...manyRounds(8), finishedRound(word, 'daily', { day: '2026-06-01' })]);
  await storeRecord(page, 'settings', { theme: 'light' });
  await page.evaluate(() => localStorage.setItem('neighbour', 'kept'));
  await openWord(page, 'classic', ['kiwi']);
  await key(page, 'k').click();
  const round = await readRecord(page, 'round:word');
  await page.goto('/');
  await expect(page.getByText('1-day streak')).toBeVisible();
  await inDatabase(page, 'lists', [LIST]);
  const results = await inDatabase(page, 'summaries');

  await page.goto('/settings/');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export a backup').click();
  const text = await readFile(await (await downloading).path(), 'utf8');
  await expect(report(page)).toHaveText(
    'Exported parlour-backup-2026-06-02.json, with 9 results and 1 list.',
  );

  await button(page, 'Erase my data').click();
  await page.keyboard.press('Enter');
  expect(await storedKeys(page)).toHaveLength(2);
  await erase(page);
  await expect(page.locator('html')).toHaveAttribute('data-parlour-theme', 'night');
  const heard = await listen(page);
  await importText(page, text.slice(0, -40));
  await expect(report(page)).toHaveText(/damaged: it is cut short.* Nothing was changed\.$/);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['neighbour']);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  const added = 'Added 9 results, 1 list, 1 round in progress and your preferences.';
  await importText(
    page,
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n')}`,
  );
  await expect(report(page)).toHaveText(added);
  await expect.poll(heard).toContain(added);
  await expect(page.locator('html')).toHaveAttribute('data-parlour-theme', 'light');
  await importText(page, text);
  await expect(report(page)).toHaveText(/^Nothing was added/);
  await expectAccessible(page);
  expect(await inDatabase(page, 'summaries')).toEqual(results);
  expect(await inDatabase(page, 'lists')).toEqual([LIST]);
  expect(await readRecord(page, 'round:word')).toEqual(round);
  await page.goto('/');
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(link(page, 'Resume Word Puzzle')).toBeVisible();
});

test('a game that is running in another tab does not write erased data back', async ({
  page,
  context,
}) => {
  await holdClock(page);
  const pads = await openAt(page, 3);
  await centre(page).click();
  await expect(centre(page)).toHaveText('Watch');
  const settings = await context.newPage();
  await settings.goto('/settings/');
  await erase(settings);
  await expect(centre(page)).toHaveText('Continue');
  await centre(page).click();
  await expect(centre(page)).toHaveText('Watch');
  await page.clock.fastForward(60_000);
  await expect(centre(page)).toHaveText('Your turn');
  await pressPads(page, [otherThan(pads[0])]);
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'lost');
  await expect(notices(page)).toHaveText([/erased in another tab/]);
  expect(await storedKeys(page)).toEqual([]);
});
