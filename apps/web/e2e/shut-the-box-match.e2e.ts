import { shutTheBox } from '@parlour/core/shut-the-box';
import { shutTheBoxMatch as match } from '@parlour/core/shut-the-box/match';
import { expectAccessible, expectFits } from './support/access.ts';
import { expectStatus, openRound, savedPlaythrough } from './support/rounds.ts';
import {
  button,
  card,
  cards,
  choose,
  findMatch,
  message,
  move,
  openMatch,
} from './support/shut-the-box.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

test('a match is set up with names, rounds and rules, and leaves the solo game be', async ({
  page,
}) => {
  const solo = shutTheBox.deal('solo');
  await openRound(page, shutTheBox, solo, [{ type: 'roll' }]);
  await button(page, 'Play a match').click();
  await choose(page, 'Players', '4');
  await choose(page, 'Rounds', '5');
  await page.getByRole('switch', { name: 'Computer, player 4' }).click();
  await page.getByText('Rules: 9 cards, sum').click();
  await choose(page, 'Cards', '10');
  await page.getByLabel('Name of player 1').fill('<b>Red</b>');
  await page.getByLabel('Name of player 2').fill(' <b>Red</b> ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Two players are called “<b>Red</b>”.');
  await expectAccessible(page);
  await page.getByLabel('Name of player 2').fill('Blue');
  await button(page, 'Start match').click();

  const totals = page.getByRole('list', { name: 'Totals' }).getByRole('listitem');
  await expect(totals).toHaveText(['<b>Red</b>0', 'Blue0', 'Player 30', 'Robot 40']);
  await expect(page.getByText('<b>Red</b>’s box, round 1 of 5', { exact: true })).toBeVisible();
  await expect(cards(page)).toHaveCount(10);
  await page.keyboard.press('Enter');
  await expectFits(page, { whole: true });

  await button(page, 'Play solo').click();
  await expect(cards(page)).toHaveCount(9);
  expect((await savedPlaythrough(page, shutTheBox)).deal).toEqual(solo);
  await button(page, 'Play a match').click();
  await expect(page.getByLabel('Name of player 2')).toHaveValue('Blue');
  await button(page, 'Resume match').click();
  await expect(totals).toHaveCount(4);
  expect((await savedPlaythrough(page, match)).actions).toEqual([{ type: 'roll' }]);
});

test('a computer plays its box a step at a time, through a reload, or is skipped', async ({
  page,
}) => {
  const players = [{ name: 'Red' }, { name: 'Blue', computer: true }];
  const { deal, actions, views, last } = findMatch({ players }, (m) => m.last.status === 'lost');
  const pass = actions.findIndex((action) => action.type === 'pass');
  await page.clock.install({ time: 0 });
  await openMatch(page, deal, actions.slice(0, pass - 1));
  await page.clock.pauseAt(60_000);
  await move(page, actions[pass - 1]);
  // Past the guard on the box's ending.
  await page.clock.runFor(1010);
  await expect(button(page, 'Pass to Blue')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(message(page)).toHaveText('Blue is about to roll.');
  await expect(button(page, 'Roll Dice')).toBeHidden();
  await expect(card(page, 1)).toBeDisabled();

  await page.clock.runFor(900);
  await expect(page.getByRole('status')).toContainText(`making ${views[pass + 2].box.total}.`);
  await page.keyboard.press('1');
  await expect(message(page)).toHaveText(/^Blue rolled/);
  await page.clock.runFor(900);
  const chosen = card(page, actions[pass + 2].tiles[0]);
  await expect(chosen).toHaveAttribute('data-state', 'flipped');
  await page.reload();
  await expect(chosen).toHaveAttribute('data-state', 'flipped');
  await page.clock.runFor(900);
  await expect(chosen).toHaveAttribute('data-state', 'shut');

  await page.clock.resume();
  await button(page, 'Skip ahead').click();
  await expectStatus(page, 'lost');
  await expect(message(page)).toHaveText(`Blue wins the match with ${last.players[1].total}!`);
  expect((await savedPlaythrough(page, match)).actions.slice(pass)).toEqual(actions.slice(pass));
});

test('the lowest total over three rounds wins, as the score sheet shows @phone-only', async ({
  page,
}) => {
  const players = [{ name: 'Red' }, { name: 'Blue' }, { name: 'Green' }];
  const { deal, actions, last } = findMatch(
    { players, rounds: 3 },
    (found) => String(found.last.winners) === '1',
  );
  await openMatch(page, deal, actions.slice(0, -3));
  for (const action of actions.slice(-3)) await move(page, action);
  await expectStatus(page, 'won');
  await expect(message(page)).toHaveText(`Blue wins the match with ${last.players[1].total}!`);
  await expect(button(page, 'Play again')).toBeFocused();
  await expectFits(page, { whole: true });
  await expectAccessible(page);

  await button(page, 'Score sheet').click();
  await expect(page.getByRole('cell')).toHaveText(
    last.players.flatMap(({ scores, total }) => [...scores, total].map(String)),
  );
  await page.keyboard.press('Escape');
  await button(page, 'Play again').click();
  await expect(message(page)).toHaveText('Red, roll the dice.');
  await expect(button(page, 'Roll Dice')).toBeFocused();
  expect((await savedPlaythrough(page, match)).deal).toMatchObject({ players, rounds: 3 });
});
