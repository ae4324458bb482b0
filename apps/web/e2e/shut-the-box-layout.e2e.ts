import { shutTheBox } from '@parlour/core/shut-the-box';
import { dealPuzzle } from '@parlour/core/shut-the-box/coach';
import { expectAccessible, expectFits } from './support/access.ts';
import { expectStatus, openRound } from './support/rounds.ts';
import { button, card, findGame, findMatch, openMatch } from './support/shut-the-box.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const DIGITS = { tiles: 12, scoring: 'digital' };

/** The numbers that take more than one line, or reach outside the box that holds them. */
const spoilt = (numbers, holder) =>
  numbers.evaluateAll(
    (all, selector) =>
      all.flatMap((number) => {
        const range = document.createRange();
        range.selectNodeContents(number);
        const [line, ...more] = range.getClientRects();
        const { left, right } = number.closest(selector).getBoundingClientRect();
        const fits = more.length === 0 && line.left >= left - 1 && line.right <= right + 1;
        return fits ? [] : number.textContent;
      }),
    holder,
  );

test('scores read as digits stay whole and on one line @phone-only', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openRound(page, shutTheBox, shutTheBox.deal('digits', DIGITS));
  await expect(page.locator('.box-figure b').first()).toHaveText('123456789101112');
  expect(await spoilt(page.locator('.box-figure b'), '.box-figure')).toEqual([]);

  const players = ['A name twenty long..', 'Blue', 'Green', 'Gold'].map((name) => ({ name }));
  const { deal, actions } = findMatch({ ...DIGITS, players, rounds: 5 }, ({ last }) =>
    last.players.some(({ total }) => total > 1e10),
  );
  await openMatch(page, deal, actions);
  expect(await spoilt(page.locator('.box-standings b > span'), 'li')).toEqual([]);
  await expectFits(page);
  await button(page, 'Score sheet').click();
  await expect(page.getByRole('cell')).toHaveCount(24);
  expect(await spoilt(page.getByRole('cell'), 'dialog')).toEqual([]);
});

test('on a phone on its side, the controls are beside the board and in sight @phone-only', async ({
  page,
}) => {
  const lost = findGame(({ last }) => last.status === 'lost');
  for (const [deal, actions] of [
    [dealPuzzle('layout'), []],
    [lost.deal, lost.actions],
  ]) {
    await openRound(page, shutTheBox, deal, actions);
    for (const [width, height] of [
      [844, 340],
      [667, 331],
    ]) {
      await page.setViewportSize({ width, height });
      const board = await page.locator('.box-board').boundingBox();
      expect(board.y + board.height).toBeLessThanOrEqual(height);
      for (const control of await page.locator('.box-table .pl-button:visible').all()) {
        const box = await control.boundingBox();
        expect(box.x).toBeGreaterThanOrEqual(board.x + board.width);
        expect(box.y + box.height).toBeLessThanOrEqual(height);
      }
      await expectFits(page);
    }
  }
});

test('a puzzle fills the big screen, and has no axe finding', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const { deal, actions } = findGame(() => true, { foresight: true });
  await openRound(page, shutTheBox, deal, actions.slice(0, -2));
  await expectAccessible(page);
  await button(page, 'Big screen').click();
  await expect
    .poll(async () => (await page.locator('.pl-tray-frame').boundingBox()).width)
    .toBeGreaterThan(1600);
  await expect(button(page, 'Hint')).toBeInViewport({ ratio: 1 });
  for (const n of actions.at(-1).tiles) await card(page, n).click();
  await expectStatus(page, 'won');
});
