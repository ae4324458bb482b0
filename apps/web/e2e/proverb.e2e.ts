import { proverb } from '@parlour/core/proverb';
import { expectFits, settle } from './support/access.ts';
import {
  button,
  field,
  finish,
  guess,
  hiddenLetters,
  openProverb,
  seenLines,
} from './support/proverb.ts';
import { expectStatus, savedPlaythrough } from './support/rounds.ts';
import { expect, test } from './support/test.ts';

const ROME = "Rome wasn't built in a day.";
const LAST_FLIP = 'You have no more letters to flip, please make your guess NOW!';
const panel = (page) => page.locator('.proverb-panel');

test('an early right guess earns a star for each flip left, and giving up shows the rest @phone @firefox', async ({
  page,
}) => {
  await openProverb(page, ROME, { flips: 5 });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText("Parlour's Proverb Puzzle");
  await expect(page.getByText('Flip up to half the letters')).toBeInViewport();
  await expect(page.locator('textarea')).toHaveCount(0);
  await hiddenLetters(page).last().click();
  await button(page, 'Make your guess NOW').click();
  await expect(field(page)).toBeFocused();
  await hiddenLetters(page).last().click();
  await expect(panel(page)).toContainText('Flips left: 3');
  await expect(button(page, 'Make your guess NOW')).toBeVisible();
  await expectFits(page, { whole: true });

  await field(page).pressSequentially('  RÔME WASN’T builtin a day!!');
  await field(page).press('Enter');
  await expectStatus(page, 'won');
  await expect(page.getByRole('heading', { name: 'You are 3-star guesser!' })).toBeVisible();
  await expect(page.getByRole('img', { name: '3 stars' })).toBeVisible();
  await expect(hiddenLetters(page)).toHaveCount(0);
  await expectFits(page, { whole: true });

  await button(page, 'Next proverb').click();
  await expectStatus(page, 'playing');
  await expect(page.locator('textarea')).toHaveCount(0);
  await button(page, 'Make your guess NOW').click();
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
  await expectStatus(page, 'lost');
  const { deal } = await savedPlaythrough(page, proverb);
  await expect(page.getByRole('table')).toHaveText(deal.proverb.replaceAll(' ', ''));
  await expect(button(page, 'Next proverb')).toBeFocused();
});

test('a click flips one letter, and a click on any other cell is free', async ({ page }) => {
  await openProverb(page, "Don't pay 2 pipers.");
  const text = async () => (await seenLines(page)).map((line) => line.trim());
  expect(await text()).toEqual(["___'_ ___", '_ ______.']);
  expect(await page.locator('[data-game]').innerHTML()).not.toMatch(/pipers|"[DP],|>[Dp]</);
  await expect(panel(page)).toContainText('Flips left: 7');

  await page.getByRole('button', { name: 'Hidden letter, word 4, 1 of 7' }).dblclick();
  await page.locator('td').first().click();
  await page.locator('td', { hasText: '.' }).click();
  expect(await text()).toEqual(["___'_ ___", '_ p_____.']);
  await expect(panel(page)).toContainText('Flips left: 6');

  for (const theme of ['night', 'light']) {
    await page.evaluate((name) => (document.documentElement.dataset.parlourTheme = name), theme);
    const [empty, ...occupied] = await page.evaluate(() =>
      ['empty', 'hidden', 'shown'].map((state) => {
        const paint = document.createElement('canvas').getContext('2d');
        const flap = document.querySelector(`td > [data-state=${state}] > *`);
        paint.fillStyle = getComputedStyle(flap).backgroundColor;
        paint.fillRect(0, 0, 1, 1);
        const [red, green, blue, alpha] = paint.getImageData(0, 0, 1, 1).data;
        return alpha === 255 ? red + green + blue : NaN;
      }),
    );
    expect(empty).toBeGreaterThan(3 * Math.max(...occupied));
  }
});

test('the last flip opens a dialog, then the guess, which can win no stars @phone', async ({
  page,
}) => {
  await openProverb(page, ROME, { flips: 9 });
  await hiddenLetters(page).first().dblclick();
  await expect(page.getByRole('dialog', { name: LAST_FLIP })).toBeVisible();
  await expect(page.locator('dialog:modal')).toHaveCount(1);
  await expect(page.locator('textarea')).toHaveCount(0);
  await expect(button(page, 'OK')).toBeFocused();
  await button(page, 'OK').click();
  await expect(field(page)).toBeFocused();
  await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });

  await hiddenLetters(page).first().click();
  await expect(panel(page)).toContainText('No flips are left');
  await expect(hiddenLetters(page)).toHaveCount(10);
  await finish(page);
  await expect(page.getByRole('heading', { name: 'You are 0-star guesser!' })).toBeVisible();
});

test('a reload behind the last flip’s dialog goes on to the guess', async ({ page }) => {
  await openProverb(page, ROME, { flips: 9 });
  await hiddenLetters(page).first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.reload();
  await expect(field(page)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('three wrong guesses lose, refused ones are free, and a reload keeps every step @phone', async ({
  page,
}) => {
  await openProverb(page, ROME, { flips: 1 });
  await guess(page, ' ?! ');
  await expect(panel(page)).toContainText('Type some letters first');
  await field(page).fill('Rome is');
  await page.reload();
  await expect(field(page)).toHaveValue('Rome is');
  await expect(panel(page)).toContainText(/Flips left: 9\s*Guesses left: 3/);

  await button(page, 'Submit guess').dblclick();
  await expect(panel(page)).toContainText('That guess is wrong. 2 guesses left.');
  await expect(button(page, 'Continue')).toBeFocused();
  await page.reload();
  await expect(button(page, 'Give up')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveValue('Rome is');
  await guess(page, 'ROME, IS');
  await expect(panel(page)).toContainText(/Guesses left: 2.*already tried/);

  await guess(page, 'Rome was');
  await guess(page, 'Rome will be');
  await expectStatus(page, 'lost');
  await expect(page.getByRole('table')).toHaveText(ROME.replaceAll(' ', ''));
  await expect(button(page, 'Next proverb')).toBeVisible();
});

test('the board is two centred rows of fifty where they fit, and flows where they do not', async ({
  page,
}) => {
  await openProverb(page, 'Procrastination is the thief of time.');
  await finish(page);
  const resize = async (width) => {
    await page.setViewportSize({ width, height: 844 });
    await settle(page);
    await expectFits(page);
    return (await page.locator('td', { hasText: 'P' }).first().boundingBox()).width;
  };
  const rows = ['Procrastination is', 'the thief of time.'].map((row) =>
    row.padStart(34).padEnd(50),
  );
  expect(await resize(1200)).toBe(24);
  expect(await seenLines(page)).toEqual(rows);
  expect(await resize(1280)).toBeGreaterThanOrEqual(24);
  expect(await seenLines(page)).toEqual(rows);
  expect(await resize(1920)).toBeGreaterThan(36);
  expect(await resize(768)).toBeGreaterThan(44);
  expect(await resize(390)).toBe(24);
  expect(await seenLines(page)).toEqual(['Procrastination', 'is the thief of', 'time.']);
  expect(await resize(320)).toBe(24);
  expect(await seenLines(page)).toEqual(['Procrastinati>', 'on is the', 'thief of', 'time.']);
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(page.locator('table td')).toHaveCount(100);
});
