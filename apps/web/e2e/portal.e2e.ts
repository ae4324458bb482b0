import { word } from '@parlour/core/word';
import { expectAccessible, expectFits } from './support/access.ts';
import { expectStatus, openGame, openRound, readRecord } from './support/rounds.ts';
import { expect, test } from './support/test.ts';

const KIWI = word.deal('', { words: ['kiwi'], mode: 'classic' });

test('the home page leads to each game, and offers to resume a round @phone', async ({ page }) => {
  await openRound(page, word, KIWI, [{ type: 'guess', letter: 'k' }]);
  await page.getByRole('link', { name: 'Parlour, all games' }).click();
  await expect(page.getByRole('link', { name: 'Resume Word Puzzle' })).toBeVisible();
  await expectAccessible(page);
  await expectFits(page);

  for (const name of ['Proverb Puzzle', 'Shut the Box', 'Simon']) {
    await page.getByRole('link', { name: `Play ${name}`, exact: true }).click();
    await expectStatus(page, 'playing');
    await expect(page).toHaveTitle(new RegExp(name));
    await page.goBack();
  }
});

test('an unknown address gets a page that leads to the games', async ({ page }) => {
  const response = await page.goto('/no/such/room');
  expect(response.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Simon' }).click();
  await expectStatus(page, 'playing');
});

test('a crash in a game leaves the portal standing, and the round saved', async ({ page }) => {
  await openRound(page, word, KIWI, [{ type: 'guess', letter: 'k' }]);
  const saved = await readRecord(page, 'round:word');
  // From here on React can make no dialog, as if a browser extension had broken the page.
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('broken');
    };
  });
  await page.getByRole('button', { name: 'How to play' }).click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Parlour' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Reload' }).click();
  await expectStatus(page, 'playing');
  expect(await readRecord(page, 'round:word')).toEqual(saved);
});

test('a game downloads no other game', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  await openGame(page, '/word/');
  const code = (await Promise.all(scripts)).join('');
  expect(code).toContain('already-tried');
  expect(code).not.toMatch(/already-rolled|Auto-continue|make your guess NOW/);
});
