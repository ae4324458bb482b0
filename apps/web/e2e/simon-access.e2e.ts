import { simon } from '@parlour/core/simon';
import { expectAccessible, expectFits, listen, translatePage } from './support/access.ts';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import {
  centre,
  holdClock,
  level,
  message,
  openAt,
  otherThan,
  pad,
  playBack,
  typePads,
  watch,
} from './support/simon.ts';
import { expect, test } from './support/test.ts';

test('every phase passes axe, fits the window and holds still @phone', async ({
  page,
  isMobile,
}) => {
  await page.clock.install();
  await openAt(page, 0, { goal: 8 });
  const box = await page.locator('.pl-wheel').boundingBox();
  async function check(label) {
    await expect(centre(page)).toHaveText(label);
    await expectFits(page, { whole: true });
    expect(await page.locator('.pl-wheel').boundingBox()).toEqual(box);
    if (!isMobile) await expectAccessible(page);
  }
  await check('Start');
  // Long enough to be still showing when axe has finished.
  const pads = await openAt(page, 19, { pace: 'slow' });
  await centre(page).click();
  await check('Watch');
  await page.clock.fastForward(20_000);
  await check('Your turn');
  await typePads(page, pads);
  await check('Continue');
  await centre(page).click();
  await page.clock.fastForward(20_000);
  await typePads(page, [otherThan(pads[0])]);
  await check('Restart');
  if (isMobile) return;
  for (const name of ['Review', 'Options', 'How to play']) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});

test('a game is played by keyboard alone, on any layout', async ({ page }) => {
  await holdClock(page);
  const { keyboard } = page;
  const pads = await openAt(page, 3);
  const places = pads.map((name) => ['green', 'red', 'yellow', 'blue'].indexOf(name));
  const pressed = async () => (await savedPlaythrough(page, simon)).state.pressed;
  await keyboard.press('Enter');
  await watch(page);
  await expect(pad(page, 'green')).toHaveAttribute('aria-keyshortcuts', 'Q');

  for (const _ of ['pressed', 'held']) await keyboard.down('QWAS'[places[0]]);
  await keyboard.press(`Numpad${places[1] + 1}`);
  const azerty = { key: '&é"\''[places[2]], code: `Digit${places[2] + 1}` };
  await page.dispatchEvent('body', 'keydown', azerty);
  expect(await pressed()).toEqual(pads.slice(0, 3));

  await centre(page).focus();
  for (let tabs = 0; tabs <= places[3]; tabs++) await keyboard.press('Tab');
  await expect(pad(page, pads[3])).toHaveCSS('outline-style', 'solid');
  await keyboard.press('Space');
  await expect(centre(page)).toBeFocused();
  await keyboard.press('Enter');
  await watch(page);
  await pad(page, otherThan(pads[0])).press('Enter');
  await keyboard.press('Enter');
  await expectStatus(page, 'lost');
  await page.clock.runFor(1800);
  await expect(centre(page)).toBeFocused();
});

test('a game is played muted, by roles and announcements alone, at the player’s pace', async ({
  page,
}) => {
  await holdClock(page);
  await openGame(page, '/simon/');
  const heard = await listen(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.getByRole('switch', { name: 'Sound' }).click();
  await page.getByRole('switch', { name: 'Read out' }).click();
  const hear = async (count) => {
    await page.clock.fastForward('01:00');
    return (await heard(count)).at(-1).split(',')[0];
  };

  await button('Start').click();
  const first = await hear(1);
  await button(first).click();
  await heard(2);
  await button('Continue').dblclick();
  await hear(3);
  await button('Next pad').click();
  const second = await hear(4);
  const wrong = second === 'Red' ? 'Blue' : 'Red';
  await button(first).click();
  await heard(5);
  await button(wrong).click();
  expect(await heard(6)).toEqual([
    `${first}, 1 of 1. Your turn.`,
    'Well done: level 1 complete.',
    `${first}, 1 of 2.`,
    `${second}, 2 of 2. Your turn.`,
    '1 of 2.',
    `Game over. It was ${second.toLowerCase()}, not ${wrong.toLowerCase()}. You reached level 1. A new best!`,
  ]);
});

test('it plays translated, still, in forced colours and in the smallest windows', async ({
  page,
}) => {
  await holdClock(page);
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  const pads = await openAt(page, 1);
  await translatePage(page);
  await playBack(page);
  await expect(pad(page, 'red')).toHaveCSS('background-color', 'rgb(244, 0, 88)');
  await typePads(page, pads);
  await expect(level(page)).toHaveText('Level 2');
  await playBack(page);
  await typePads(page, [otherThan(pads[0])]);
  await expect(message(page)).toContainText('You reached level 2.');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  // The last is a desktop window at 200% zoom.
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expectFits(page);
    await centre(page).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await expect(page.locator('.pl-wheel')).toBeInViewport({ ratio: 1 });
    await page.getByRole('switch', { name: 'Auto-continue' }).click({ trial: true });
  }
});

test('on a phone on its side, the wheel and every control are above the fold', async ({ page }) => {
  await holdClock(page);
  async function expectAllInSight(controls) {
    const parts = `.pl-wheel, .simon-message, .simon-score, .game :is(${controls}):visible`;
    for (const [width, height] of [
      [844, 340],
      [667, 331],
    ]) {
      await page.setViewportSize({ width, height });
      const bottoms = await page
        .locator(parts)
        .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().bottom));
      expect(Math.max(...bottoms)).toBeLessThanOrEqual(height);
      await expectFits(page);
    }
  }
  const pads = await openAt(page, 2, { mode: 'add-one', players: 2, goal: 20 });
  await expectAllInSight('.pl-button, .pl-switch');
  await playBack(page);
  await typePads(page, [otherThan(pads[0])]);
  await expectStatus(page, 'lost');
  await expectAllInSight('.pl-button');
});

test('the big screen is filled by the wheel, and keeps dialogs and announcements', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.clock.install();
  await openAt(page, 0);
  const heard = await listen(page);
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.getByRole('button', { name: 'Big screen' }).click();
  await expect.poll(isFullScreen).toBe(true);
  await expect(page.locator('.pl-wheel')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('.pl-wheel').boundingBox()).height).toBeGreaterThan(800);

  await page.getByRole('button', { name: 'How to play' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await centre(page).click();
  await watch(page);
  await expect.poll(heard).toContain('Your turn: repeat the sequence.');
  expect(
    await page
      .getByRole('status')
      .evaluateAll((all) => all.some((one) => one.matches('main *') && !one.closest('[inert]'))),
  ).toBe(true);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Exit big screen' }).click();
  await expect.poll(isFullScreen).toBe(false);
  await page.getByRole('link', { name: 'Parlour' }).first().click({ trial: true });
});

test('a tap on Start before the game has loaded is carried out once', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/simon/', { waitUntil: 'commit' });
  await centre(page).click();
  await expect(centre(page)).toHaveAttribute('data-pending');
  release();
  await expect(centre(page)).toHaveText('Your turn');
  expect((await savedPlaythrough(page, simon)).actions).toEqual([
    { type: 'next' },
    { type: 'shown' },
  ]);
});
