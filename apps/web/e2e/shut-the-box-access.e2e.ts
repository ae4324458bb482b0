import { shutTheBox } from '@parlour/core/shut-the-box';
import { expectAccessible, expectFits, listen, translatePage } from './support/access.ts';
import { expectStatus, openRound } from './support/rounds.ts';
import { button, card, cards, figure, findGame, message, move } from './support/shut-the-box.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const won = findGame(({ last }) => last.status === 'won' && last.rolls === 5);
const lost = findGame(
  ({ last, actions }) => last.rolls === 3 && actions.every(({ tiles = [] }) => tiles.length < 2),
);

test('is won by keyboard alone, with no axe finding before, during or after', async ({ page }) => {
  await openRound(page, shutTheBox, won.deal);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(button(page, 'End Turn')).toBeFocused();

  // The first turn by Tab and Space, and the rest by digits.
  for (let n = 9; n >= 1; n--) {
    await page.keyboard.press('Shift+Tab');
    if (won.actions[1].tiles.includes(n)) await page.keyboard.press('Space');
  }
  await expect(card(page, 1)).toBeFocused();
  await expect(card(page, 1)).toHaveCSS('outline-width', '3px');
  for (let n = 1; n <= 9; n++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Roll Dice')).toBeFocused();

  for (const action of won.actions.slice(2)) {
    for (const n of action.tiles ?? []) await page.keyboard.press(`${n}`);
    await page.keyboard.press('Enter');
  }
  await expectStatus(page, 'won');
  await expect(button(page, 'Start New Game')).toBeFocused();
  await expectAccessible(page);
});

test('Enter ends the turn after a hint, and idle cards are no tab stops', async ({ page }) => {
  await openRound(page, shutTheBox, won.deal);
  await expect(card(page, 1)).toHaveAttribute('tabindex', '-1');
  await button(page, 'Roll Dice').press('Enter');
  await button(page, 'Hint').press('Enter');
  for (const n of won.actions[1].tiles) await page.keyboard.press(`${n}`);
  await page.keyboard.press('Enter');
  await expect(card(page, won.actions[1].tiles[0])).toHaveAccessibleName(/, shut$/);
});

test('is played by roles and announcements alone, each result heard once', async ({ page }) => {
  await openRound(page, shutTheBox, lost.deal);
  const heard = await listen(page);
  const status = page.getByRole('status');
  const numbersIn = (text) => text.match(/\d+/g).map(Number);

  for (let turn = 1; turn < lost.last.rolls; turn++) {
    await button(page, 'Roll Dice').click();
    await expect(status).toContainText('You rolled');
    const [, total, open] = /making (\d+)\. Open: (.+?)\./.exec(await status.textContent());
    expect(numbersIn(open)).toContain(Number(total));
    await move(page, { type: 'shut', tiles: [total] });
    await expect(status).toContainText(`You shut ${total}. Open:`);
  }
  await button(page, 'Roll Dice').click();
  await expect(status).toContainText(`the game is over. You score ${lost.last.score}.`);
  const results = (await heard()).filter((words) => words.startsWith('You'));
  expect(results).toHaveLength(lost.actions.length);

  await button(page, 'Read the board').press('Enter');
  await expect(status).toContainText('Open:');
  expect(numbersIn(await status.textContent())).toEqual([
    ...lost.last.open,
    lost.last.total,
    lost.last.score,
  ]);
  await expectAccessible(page);
});

test('stands still under reduced motion, and keeps working once translated', async ({ page }) => {
  await openRound(page, shutTheBox, lost.deal);
  await translatePage(page);
  await expect(page.locator('.pl-number-card font')).toHaveCount(0);
  await move(page, lost.actions[0]);
  await card(page, 1).click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(figure(page, 'Total')).toHaveText(`${lost.views[1].total}`);
  await card(page, 1).click();
  for (const action of lost.actions.slice(1)) await move(page, action);
  await expect(message(page)).toContainText(`You score ${lost.last.score}.`);
});

test('keeps twelve cards large and apart by shape on any screen @phone-only', async ({ page }) => {
  const { deal, actions } = findGame(({ last }) => last.rolls > 2, {
    tiles: 12,
    oneDie: 'high-shut',
  });
  await page.emulateMedia({ forcedColors: 'active' });
  await openRound(page, shutTheBox, deal, actions.slice(0, 3));
  await page.locator('[data-state=open]').first().tap();
  const back = (state) => page.locator(`[data-state=${state}] .pl-number-card-back`).first();
  const drawn = (number) => getComputedStyle(number, '::before').content;
  expect(await back('flipped').locator('span').evaluate(drawn)).toMatch(/^"\d+"$/);
  await expect(back('shut').locator('span')).toHaveCount(0);
  await expect(back('shut')).toHaveCSS('background-image', /gradient/);

  // The last is a 1280 × 720 window at 200% zoom.
  for (const [width, height, least] of [
    [390, 844, 44],
    [320, 568, 40],
    [844, 390, 32],
    [640, 360, 44],
  ]) {
    await page.setViewportSize({ width, height });
    await expectFits(page, { whole: height === 844 });
    const widths = await cards(page).evaluateAll((all) => all.map((one) => one.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(least);
    await button(page, 'Start New Game').click({ trial: true });
  }
});

test('carries out, once, a roll asked for before start-up', async ({ page }) => {
  await openRound(page, shutTheBox, lost.deal);
  let start;
  const started = new Promise((resolve) => (start = resolve));
  await page.route('**/*.js', (route) => started.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await button(page, 'Roll Dice').dblclick();
  await expect(button(page, 'End Turn')).toBeDisabled();
  start();
  await expect(figure(page, 'Total')).toHaveText(`${lost.views[1].total}`);
});
