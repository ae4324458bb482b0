import { shutTheBox } from '@parlour/core/shut-the-box';
import { solve } from '@parlour/core/shut-the-box/coach';
import { expectAccessible } from './support/access.ts';
import { expectStatus, openRound, readRecord, savedPlaythrough } from './support/rounds.ts';
import {
  button,
  card,
  expectDice,
  figure,
  findGame,
  finish,
  message,
  move,
} from './support/shut-the-box.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

// A 9 and then a 2 or 3: best play wins, but answering the 9 with 2 + 3 + 4 loses at once.
const game = findGame(
  ({ views, last }) => last.status === 'won' && views[1].total === 9 && views[3].total <= 3,
);
const ROLL = { type: 'roll' };
const BLUNDER = { type: 'shut', tiles: [2, 3, 4] };

test('a hint points out the best cards and marks the game, and the chance can be shown', async ({
  page,
}) => {
  const helped = async () => (await readRecord(page, 'round:shut-the-box')).helped;
  await openRound(page, shutTheBox, game.deal);
  await button(page, 'Hint').click();
  await expect(message(page)).toHaveText('Roll first: there is nothing to choose yet.');
  await button(page, 'Options').click();
  await page.getByRole('dialog').getByText('More', { exact: true }).click();
  await page.getByRole('switch', { name: 'Show the chance to win' }).click();
  await button(page, 'Done').click();
  await expect(page.getByText('Chance to win: 9.8%')).toBeVisible();
  await button(page, 'Roll Dice').click();
  await expect(figure(page, 'Total')).toHaveText('9');
  expect(await helped()).toBe(false);

  await button(page, 'Hint').click();
  await expect(message(page)).toHaveText(/^Flip 9 for the best chance to win: 1\d(\.\d)?%\.$/);
  await expect(page.getByRole('button', { name: /suggested/ })).toHaveAccessibleName(/^Card 9,/);
  expect(await helped()).toBe(true);
  await card(page, 2).click();
  await expectAccessible(page);

  await move(page, { type: 'shut', tiles: [3, 4] });
  const left = (solve().winChance([1, 5, 6, 7, 8, 9]) * 100).toFixed(1);
  await expect(page.getByText(`Chance to win: ${Number(left)}%`)).toBeVisible();
  await expect(page.getByRole('button', { name: /suggested/ })).toHaveCount(0);
});

test('the review sets a mistake beside the better move, which can be practised', async ({
  page,
}) => {
  await openRound(page, shutTheBox, game.deal, [ROLL, BLUNDER, ROLL]);
  await button(page, 'Review').click();
  const review = page.getByRole('dialog');
  await expect(review).toContainText('One turn could have been played better.');
  await expect(review).toContainText(`perfect play shuts the box in ${game.last.rolls} turns.`);
  await expect(review).toContainText(/It was better to shut 9: [\d.]+% instead of [\d.]+%\./);
  await expect(review.getByRole('row')).toHaveText([/Turn/, 'Start9.8%', /^1/, '20%']);
  await expectAccessible(page);

  await button(page, 'Try again from here, turn 1').click();
  await expect(page.getByText('Practice: not counted')).toBeVisible();
  await expectDice(page, game.views[1].dice);
  await move(page, BLUNDER);
  await move(page, ROLL);
  await button(page, 'Try again').click();
  await move(page, game.actions[1]);
  await page.reload();
  await expect(card(page, 9)).toHaveAccessibleName('Card 9, shut');
  await finish(page, ':practice');
  await expectStatus(page, 'won');

  await button(page, 'Review').click();
  await expect(review).toContainText('Every choice you made kept your best chance to win.');
  await button(page, 'Try again from here, turn 2').click();
  await expectStatus(page, 'playing');
  await expectDice(page, game.views[3].dice);

  await page.getByRole('link', { name: 'Leave' }).click();
  await expectStatus(page, 'lost');
  expect((await savedPlaythrough(page, shutTheBox)).actions).toEqual([ROLL, BLUNDER, ROLL]);
});

test('a practice address with no position says so, and offers the game', async ({ page }) => {
  await page.goto('/shut-the-box/?practice#from=%7B');
  await expect(page.getByText('This address has no position to practise.')).toBeVisible();
  await page.getByRole('link', { name: 'Play Shut the Box' }).click();
  await expectStatus(page, 'playing');
});
