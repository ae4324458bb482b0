import { simon } from '@parlour/core/simon';
import { expectAccessible } from './support/access.ts';
import { recordLightsAndTones, take, wake } from './support/lights-and-tones.ts';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import {
  centre,
  finish,
  holdClock,
  message,
  openAt,
  otherThan,
  playBack,
  typePads,
  watch,
} from './support/simon.ts';
import { expect, test } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name });
const sequence = async (page) => (await savedPlaythrough(page, simon)).state.sequence;

async function chooseOptions(page, ...controls) {
  await button(page, 'Options').click();
  for (const control of controls) await control.click();
  await button(page, 'Done').click();
}

test.beforeEach(({ page }) => holdClock(page));

test('Reverse is played backwards, reviewed, replayed, and has a best of its own', async ({
  page,
}) => {
  await recordLightsAndTones(page);
  const pads = await openAt(page, 3, { mode: 'reverse' });
  await playBack(page);
  await typePads(page, pads.toReversed());
  await playBack(page);
  const last = await sequence(page);
  await typePads(page, [last[4], otherThan(last[3])]);
  await expect(message(page)).toContainText('You reached level 4. A new best!');

  await page.clock.runFor(1000);
  await button(page, 'Review').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(`It broke at pad 4 of 5: that was ${last[3]}`);
  await expect(dialog.getByRole('listitem').nth(3).getByRole('img')).toHaveAccessibleName(
    /missed$/,
  );
  async function replayed(ms) {
    await take(page, 'lights');
    await button(page, 'Replay').click();
    await page.clock.runFor(ms);
    return (await take(page, 'lights')).map((light) => light.pad);
  }
  expect(await replayed(4000)).toEqual(last);
  await page.keyboard.press('Escape');

  await radio(page, 'Classic').click();
  await expect(page.getByText('Best 0')).toBeVisible();
  await openGame(page, '/simon/');
  await button(page, 'Replays').click();
  await expect(page.getByRole('row', { name: 'Reverse 4' })).toBeVisible();
  expect(await replayed(1100)).toEqual(last.slice(0, 2));
  await radio(page, 'Longest (4)').click();
  expect(await replayed(4000)).toEqual(pads);
  await page.clock.resume();
  await expectAccessible(page);
});

test('in Add one, three players take turns until one is left @phone-only', async ({ page }) => {
  await openGame(page, '/simon/');
  await radio(page, 'Add one').click();
  await chooseOptions(page, radio(page, /^3$/));
  await playBack(page);
  const [first] = await sequence(page);
  await typePads(page, [first]);
  await expect(message(page)).toHaveText('Now add a pad of your own.');
  await typePads(page, ['blue']);
  await playBack(page);
  await expect(message(page)).toContainText('Player 2, your turn');
  await typePads(page, [first, 'red']);
  await page.clock.runFor(5000);
  await expect(message(page)).toContainText('Player 2 is out, and Player 3 is next.');
  await expect(page.getByRole('img', { name: 'Player 2, out' })).toBeVisible();
  await playBack(page);
  await typePads(page, [first, 'green']);
  await expect(message(page)).toContainText('It was blue, not green. Player 1 wins!');
  await page.clock.resume();
  await expectAccessible(page);
});

test('a slow, forgiving game against the clock gives three tries', async ({ page }) => {
  await openGame(page, '/simon/');
  await chooseOptions(
    page,
    page.getByText('More', { exact: true }),
    ...['Slow pace', 'Forgiving', 'Time limit'].map((name) => page.getByRole('switch', { name })),
  );
  await centre(page).click();
  await page.clock.runFor(500 + 839);
  await expect(centre(page)).toHaveText('Watch');
  await page.clock.runFor(1 + 2999);
  await expect(centre(page)).toHaveText('Your turn');
  await page.clock.runFor(1);
  await expect(message(page)).toHaveText('Out of time. Watch again: 2 more tries.');
  await page.clock.runFor(1800);
  await watch(page);

  // The clock does not run behind a dialog, and keys do not reach the game.
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.type('qwas');
  await page.clock.runFor(9000);
  await page.keyboard.press('Escape');
  await expect(message(page)).toContainText('Paused');
  await playBack(page);
  await typePads(page, [otherThan((await sequence(page))[0])]);
  await expect(message(page)).toHaveText('Not that one. Watch again: one more try.');
  await page.clock.runFor(1800 + 1340 + 3000);
  await expectStatus(page, 'lost');
  await expect(message(page)).toContainText('Out of time');
});

test('a goal is remembered, and won with a tune', async ({ page }) => {
  await recordLightsAndTones(page);
  await openGame(page, '/simon/');
  await chooseOptions(page, radio(page, /^8$/));
  await expect(page.getByText('Goal 8')).toBeVisible();
  await openAt(page, 7, { goal: 8 });
  await wake(page);
  await finish(page);
  await expectStatus(page, 'won');
  expect((await take(page, 'tones')).slice(-7).map(({ hz }) => hz)).toEqual([
    415, 523, 622, 831, 622, 831, 1047,
  ]);
  await openGame(page, '/simon/');
  await centre(page).click();
  await expect(page.getByText('Goal 8')).toBeVisible();
});
