import { starterWords } from '@parlour/core/word';
import { wordPacks } from '@parlour/core/word/packs';
import { hurryTimers } from './support/hurry-timers.js';
import { expectStatus, openGame, readRecord } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import { board, button, dealt, key, openWord, rack } from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

const themeOf = (entry) => wordPacks.find(({ words }) => words.includes(entry)).theme;

async function choosePack(page, name) {
  await button(page, 'Options').click();
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Wins a First letter round and moves on. Gives its deal. */
async function playOn(page) {
  const deal = await dealt(page);
  await page.keyboard.press(deal.word[0]);
  await expectStatus(page, 'won');
  await expect(button(page, 'Next word')).toBeFocused();
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expectStatus(page, 'playing');
  return deal;
}

test('a chosen pack is remembered, and no word comes back until it is used up', async ({
  page,
}) => {
  await page.addInitScript(hurryTimers, 20);
  await openWord(page, 'first-letter', ['ox']);
  await choosePack(page, 'Starter pack');
  await expect(board(page)).toContainText('Clue Fruit');
  const seen = [];
  for (let round = 0; round < starterWords.length; round++) {
    if (round === 3) await openGame(page, '/word/');
    seen.push((await playOn(page)).word);
  }
  expect(new Set(seen)).toEqual(new Set(starterWords));
  expect((await dealt(page)).word).not.toBe(seen.at(-1));

  await choosePack(page, 'Space');
  await expect(board(page)).toContainText('Clue Space');
  expect(themeOf((await dealt(page)).word)).toBe('Space');
});

test('a hint rings a key, outlasts a reload, and marks the round as helped', async ({ page }) => {
  await openWord(page, 'classic', ['banana']);
  await button(page, 'Hint').click();
  await expect(key(page, 'a')).toHaveAccessibleName('A, suggested');
  await openGame(page, '/word/');
  await expect(board(page)).toContainText('Hint: try A.');
  await expect(rack(page)).toHaveText('');
  await key(page, 'a').click();
  await expect(board(page)).not.toContainText('Hint:');
  expect((await readRecord(page, 'round:word')).helped).toBe(true);

  await openWord(page, 'first-letter', ['kiwi']);
  await button(page, 'Hint').click();
  await expect(page.getByRole('button', { name: /suggested/ })).toHaveCount(3);
  await expect(key(page, 'k')).toHaveAccessibleName('K, suggested');
});
