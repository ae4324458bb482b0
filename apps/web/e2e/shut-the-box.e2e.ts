import { shutTheBox } from '@parlour/core/shut-the-box';
import { expectFits } from './support/access.ts';
import { expectStatus, openGame, openRound } from './support/rounds.ts';
import {
  button,
  card,
  dice,
  expectDice,
  figure,
  findGame,
  finish,
  message,
  move,
} from './support/shut-the-box.ts';
import { expect, test } from './support/test.ts';

const ten = findGame(({ views }) => views[1].total === 10);
const won = findGame(
  ({ last, actions }) => last.status === 'won' && last.dice.length === 1 && actions.length <= 12,
);
const lost = findGame(({ last }) => last.status === 'lost' && last.rolls === 3);
const pressed = (page) => page.getByRole('button', { name: /^Card/, pressed: true });

async function stopTheClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test('opens with blank dice, nine open cards and three buttons @phone', async ({ page }) => {
  await openGame(page, '/shut-the-box/');
  await expectDice(page, [null, null]);
  await expect(dice(page)).toHaveText(['-', '-']);
  await expect(page.getByRole('button', { name: /^Card/, pressed: false })).toHaveText(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => new RegExp(`^${n}`)),
  );
  for (const name of ['Roll Dice', 'End Turn', 'Start New Game']) {
    await expect(button(page, name)).toBeEnabled();
  }
  await expectFits(page, { whole: true });
});

test('the dice spin, settle and show their total, once a turn even across a reload', async ({
  page,
}) => {
  await openRound(page, shutTheBox, ten.deal);
  await stopTheClock(page);
  await button(page, 'Roll Dice').click();
  const cube = page.locator('.pl-die-cube').first();
  await expect(cube).toHaveCSS('animation-name', 'pl-die-tumble');
  await expect(cube).toHaveCSS('animation-duration', '0.6s');
  await page.clock.resume();
  await expect(cube).toHaveCSS('animation-name', 'none');
  await expect(figure(page, 'Total')).toHaveText('10');
  await expectDice(page, ten.views[1].dice);
  await expect(button(page, 'Roll Dice')).toBeDisabled();

  await card(page, 4).click();
  await page.reload();
  await expectDice(page, ten.views[1].dice);
  await expect(card(page, 4)).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Roll Dice')).toBeDisabled();
  await move(page, { type: 'shut', tiles: [6] });
  await expect(button(page, 'Roll Dice')).toBeEnabled();
});

test('cards flip only after a roll, and ending a turn checks their sum', async ({ page }) => {
  await openRound(page, shutTheBox, ten.deal);
  await button(page, 'End Turn').click();
  await expect(message(page)).toHaveText('Roll the dice first.');
  await card(page, 5).click({ force: true });
  await expect(pressed(page)).toHaveCount(0);

  await button(page, 'Roll Dice').click();
  await button(page, 'End Turn').click();
  await expect(message(page)).toHaveText('First flip cards that add up to 10.');

  await card(page, 5).click();
  const turned = card(page, 5).locator('> span');
  await expect(turned).toHaveCSS('transform', /^matrix3d\(1, 0, 0, 0, 0, -1,/);
  await card(page, 5).click();
  await expect(pressed(page)).toHaveCount(0);

  await move(page, { type: 'shut', tiles: [9, 3] });
  await expect(message(page)).toHaveText('3 + 9 makes 12, but you rolled 10. Try again.');
  await expect(pressed(page)).toHaveCount(0);
  await expect(figure(page, 'Score')).toHaveText('45');

  for (const n of [4, 2, 1, 3]) await card(page, n).click();
  await button(page, 'End Turn').dblclick();
  await expect(message(page)).toHaveText('Roll the dice.');
  await expect(figure(page, 'Score')).toHaveText('35');
  await expect(pressed(page)).toHaveCount(4);
  await expect(card(page, 1)).toBeDisabled();
});

test('shows and rolls one die once the open cards total 6 or less', async ({ page }) => {
  const low = won.views.findIndex((view) => view.score <= 6);
  await openRound(page, shutTheBox, won.deal, won.actions.slice(0, low - 1));
  await expect(dice(page)).toHaveCount(2);
  await move(page, won.actions[low - 1]);
  await expectDice(page, [null]);
  await button(page, 'Roll Dice').click();
  await expectDice(page, won.views[low + 1].dice.slice(0, 1));
});

test('is played to a win and to a loss @phone @firefox', async ({ page }) => {
  await openRound(page, shutTheBox, won.deal);
  const board = await page.locator('.box-board').boundingBox();
  await finish(page);
  await expectStatus(page, 'won');
  await expect(message(page)).toHaveText('You shut the box. Well played!');
  await expect(button(page, 'Start New Game')).toBeFocused();
  expect(await page.locator('.box-board').boundingBox()).toEqual(board);
  await expectFits(page, { whole: true });

  await openRound(page, shutTheBox, lost.deal);
  await finish(page);
  await expectStatus(page, 'lost');
  const sum = lost.last.open.reduce((a, b) => a + b);
  await expect(message(page)).toHaveText(
    `No cards make ${lost.last.total}, so the game is over. You score ${sum}.`,
  );
  await button(page, 'Start New Game').click();
  await expectStatus(page, 'playing');
  await expect(pressed(page)).toHaveCount(0);
  await expect(button(page, 'Roll Dice')).toBeFocused();
});
