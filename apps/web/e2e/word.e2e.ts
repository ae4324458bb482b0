import { expectFits } from './support/access.ts';
import { expectStatus, openGame } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import { board, button, dealt, finish, key, openWord, rack } from './support/word.ts';

test('First letter gives one guess, whose result takes the place of the puzzle @phone @firefox', async ({
  page,
}) => {
  await openWord(page, 'first-letter', ['pineapple']);
  await expect(rack(page)).toHaveAccessibleName('9 letters: blank, I, N, E, A, P, P, L, E');
  await expect(rack(page)).toHaveText('ineapple');
  await expect(board(page)).not.toContainText(/guess(es)? left/);
  await key(page, 'p').click();
  await expectStatus(page, 'won');
  await expect(board(page)).toContainText('Congratulations!The word is pineapple');
  await expect(rack(page)).toHaveCount(0);

  await openWord(page, 'first-letter', ['pineapple']);
  await key(page, 'e').click();
  await expectStatus(page, 'lost');
  await expect(board(page)).toContainText('Not this time.The word was pineapple');
  await expect(rack(page)).toHaveCount(0);
  await expect(board(page)).not.toContainText(/guess(es)? left/);

  await button(page, 'Try Classic').click();
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
  await expect(rack(page)).toHaveAccessibleName(/all blank$/);
});

test('Classic shows every copy of a right letter, and is lost on the fourth miss @phone', async ({
  page,
}) => {
  await openWord(page, 'classic', ['banana']);
  await expect(rack(page)).toHaveText('');
  expect(await page.locator('main').innerHTML()).not.toContain('banana');
  await key(page, 'a').click();
  await expect(rack(page)).toHaveAccessibleName('6 letters: blank, A, blank, A, blank, A');
  await expect(board(page)).toContainText('4 guesses left');
  for (const letter of 'xyz') await key(page, letter).click();

  await page.reload();
  await expectStatus(page, 'playing');
  await expect(board(page)).toContainText('1 guess left');
  await expect(key(page, 'a')).toHaveAccessibleName('A, in the word');
  await expect(key(page, 'x')).toHaveAccessibleName('X, not in the word');
  await expectFits(page, { whole: true });

  await key(page, 'q').click();
  await expectStatus(page, 'lost');
  await expect(board(page)).toContainText('Not this time.The word was banana');
  await expect(rack(page)).toHaveText('banana');
  await expectFits(page, { whole: true });
});

test('changing mode is one click, deals a different word, and is remembered', async ({ page }) => {
  await openGame(page, '/word/');
  await expect(page.getByRole('radio', { name: 'First letter' })).toBeChecked();
  const first = await dealt(page);
  await page.getByRole('radio', { name: 'Classic' }).click();
  await expect(board(page)).toContainText('4 guesses left');
  const second = await dealt(page);
  expect(second.word).not.toBe(first.word);
  await finish(page);
  await expect(board(page)).toContainText(`Congratulations!The word is ${second.word}`);
  await page.reload();
  await button(page, 'Next word').click();
  await expect(rack(page)).toHaveAccessibleName(/all blank$/);
});
