import { expectAccessible, expectFits } from './support/access.ts';
import { button, field, guess, openProverb } from './support/proverb.ts';
import { expectStatus, openGame, readRecord } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import { key, openWord, rack } from './support/word.ts';

async function expectInSight(page, ...parts) {
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expectFits(page);
}

for (const [width, height] of [
  [844, 340],
  [667, 331],
]) {
  test(`at ${width} by ${height}, the controls are beside the board and in sight`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openWord(page, 'classic', ['hummingbird'], 'Birds');
    await expectInSight(page, rack(page), page.locator('.pl-keys'), button(page, 'Hint'));
    await page.keyboard.type('zxqy');
    await expectInSight(page, rack(page), page.locator('.round-actions'));

    await openProverb(page, 'A bird in the hand is worth two in the bush.');
    const board = page.getByRole('table');
    await expectInSight(page, board, button(page, 'Make your guess NOW'), button(page, 'Hint'));
    await button(page, 'Make your guess NOW').click();
    await expectInSight(page, board, field(page), button(page, 'Submit guess'));
    await guess(page, 'A bird in the hand is worth two in the bush');
    await expectInSight(page, board, page.locator('.round-actions'));
  });
}

test('every board is in sight on the smallest phone on its side, and with the largest text', async ({
  page,
}) => {
  for (const [game, board] of [
    ['simon', '.pl-wheel'],
    ['word', '.pl-keys'],
    ['proverb', '.pl-flip-board'],
    ['shut-the-box', '.box-board'],
    ['spell', '.spell-answer'],
  ]) {
    await page.setViewportSize({ width: 568, height: 320 });
    await (game === 'proverb'
      ? openProverb(page, 'Look before you leap.')
      : openGame(page, `/${game}/`));
    await expectInSight(page, page.locator(board));
    await page.setViewportSize({ width: 750, height: 340 });
    await page.evaluate(() => (document.documentElement.dataset.textSize = 'largest'));
    await expectInSight(page, page.locator(board));
  }
});

test('typing straight after a wrong guess makes the next one, whole', async ({ page }) => {
  await openProverb(page, 'Look before you leap.');
  await guess(page, 'Look before you sleep');
  await expect(button(page, 'Continue')).toBeFocused();
  await page.keyboard.type('look before you leap');
  await expect(field(page)).toHaveValue('look before you leap');
});

test('a second tap where the losing key was does not skip the ending @phone-only', async ({
  page,
}) => {
  await openWord(page, 'first-letter', ['kiwi']);
  // The guard must not run out on a slow machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await key(page, 'z').tap();
  const { x, y, width, height } = await button(page, 'Next word').boundingBox();
  await page.clock.runFor(250);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(1000);
  await expectStatus(page, 'lost');
  await button(page, 'Next word').press('Enter');
  await expectStatus(page, 'playing');
});

test('a big screen has letters 80 px high, and a leader leaves the saved round alone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openProverb(page, "You can't make an omelette without breaking eggs.", { flips: 1 });
  const saved = await readRecord(page, 'round:proverb');
  // The height of the capital itself, which is well under its font's size.
  const capitalHeight = () =>
    page
      .locator('.pl-flip-cell')
      .first()
      .evaluate((cell) => {
        const paint = document.createElement('canvas').getContext('2d');
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(cell);
        paint.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        return paint.measureText('H').actualBoundingBoxAscent;
      });
  await button(page, 'Big screen').click();
  await expect.poll(capitalHeight).toBeGreaterThanOrEqual(80);

  await page.getByRole('radio', { name: 'Finish the saying' }).check();
  await expect(page.getByRole('group', { name: 'Led round' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Well done!' })).toBeVisible();
  await expectInSight(page, page.getByRole('table'), button(page, 'Next'));
  await button(page, 'Exit big screen').click();
  await expect(page.locator('.proverb-tally')).toContainText('Flips left: 19');
  expect(await readRecord(page, 'round:proverb')).toEqual(saved);
});
