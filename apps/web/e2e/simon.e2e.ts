import { simon } from '@parlour/core/simon';
import { recordLightsAndTones, take } from './support/lights-and-tones.ts';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import {
  centre,
  hideTab,
  holdClock,
  level,
  message,
  openAt,
  otherThan,
  pad,
  playBack,
  pressPads,
  watch,
} from './support/simon.ts';
import { expect, test } from './support/test.ts';

const style = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

test('the wheel is a centred circle of four coloured quadrants @phone', async ({ page }) => {
  await openGame(page, '/simon/');
  const colours = {
    green: 'rgb(65, 184, 83)',
    red: 'rgb(244, 0, 88)',
    yellow: 'rgb(239, 165, 0)',
    blue: 'rgb(67, 190, 229)',
  };
  const boxes = [];
  for (const [name, colour] of Object.entries(colours)) {
    await expect(pad(page, name)).toHaveCSS('background-color', colour);
    boxes.push(await pad(page, name).boundingBox());
  }
  const [green, red, yellow, blue] = boxes;
  expect([red.y, yellow.x, blue.x, blue.y]).toEqual([green.y, green.x, red.x, yellow.y]);
  expect(red.x - green.x - green.width).toBeGreaterThan(8);
  expect(yellow.y - green.y - green.height).toBeGreaterThan(8);
  expect((green.x + red.x + red.width) / 2).toBeCloseTo(page.viewportSize().width / 2, 0);
  expect(parseFloat(await style(pad(page, 'green'), 'border-top-left-radius'))).toBeCloseTo(
    green.width,
    -1,
  );
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 27, 64)');
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(255, 255, 255)');
});

test('a game grows a pad a round, ends at a mistake and restarts @phone', async ({ page }) => {
  await holdClock(page);
  await recordLightsAndTones(page);
  await openGame(page, '/simon/');
  await expect(centre(page)).toHaveText('Start');
  let sequence = [];
  for (const round of [1, 2, 3]) {
    await expect(level(page)).toHaveText(`Level ${round - 1}`);
    await centre(page).click();
    await expect(centre(page)).toHaveText('Watch');
    await expect(centre(page)).toBeDisabled();
    await take(page, 'lights');
    await watch(page);
    await expect(centre(page)).toBeDisabled();
    const lit = (await take(page, 'lights')).map((light) => light.pad);
    expect(lit).toEqual([...sequence, expect.any(String)]);
    sequence = lit;
    if (round === 3) break;
    // There is no time limit, and nothing goes on by itself.
    await page.clock.fastForward('10:00');
    await pressPads(page, sequence);
    await page.clock.fastForward('10:00');
    await expect(centre(page)).toHaveText('Continue');
  }

  await pressPads(page, [sequence[0], otherThan(sequence[1])]);
  await expectStatus(page, 'lost');
  await expect(message(page)).toContainText(
    `It was ${sequence[1]}, not ${otherThan(sequence[1])}.`,
  );
  await expect(pad(page, sequence[1])).toHaveAttribute('data-state', 'lit');
  await expect(pad(page, sequence[1])).toHaveAccessibleName(/the right pad$/);
  await expect(pad(page, 'red')).toBeDisabled();
  await expect(centre(page)).toHaveText('Restart');

  const lost = await savedPlaythrough(page, simon);
  // The ending is guarded against a late tap for a second.
  await page.clock.runFor(1000);
  await playBack(page);
  const { deal, state } = await savedPlaythrough(page, simon);
  expect(deal.seed).not.toBe(lost.deal.seed);
  expect(state.sequence).toHaveLength(1);
  await expect(level(page)).toHaveText('Level 0');
});

test('a game is won at its goal and lost at a mistake @phone @firefox', async ({ page }) => {
  await page.clock.install();
  const pads = await openAt(page, 7, { goal: 8 });
  await playBack(page);
  await pressPads(page, pads);
  await expectStatus(page, 'won');
  await expect(message(page)).toContainText('You reached the goal of 8.');
  await playBack(page);
  await pressPads(page, [otherThan((await savedPlaythrough(page, simon)).state.sequence[0])]);
  await expectStatus(page, 'lost');
});

test('pads answer only on the player’s turn, and then to every press', async ({ page }) => {
  await holdClock(page);
  const green = pad(page, 'green');
  async function expectDeaf() {
    const before = await savedPlaythrough(page, simon);
    await green.click({ force: true });
    await expect(green).toHaveCSS('transform', 'none');
    expect(await savedPlaythrough(page, simon)).toEqual(before);
  }
  await openAt(page, 0);
  await expectDeaf();
  const pads = await openAt(page, 7);
  await expectDeaf();
  await centre(page).click();
  await expectDeaf();
  await watch(page);

  await green.hover();
  await expect(green).toHaveCSS('transform', /^matrix\(1.015,/);
  await expect(green).toHaveAttribute('data-state', 'unlit');
  expect(await style(green.locator('.pl-wheel-bulb'), 'opacity')).toBe('0');

  const twice = pads.findIndex((name, n) => name === pads[n + 1]);
  await page.keyboard.type(
    pads
      .slice(0, twice)
      .map((name) => name[0])
      .join(''),
  );
  const repeated = pad(page, pads[twice]);
  await repeated.dblclick();
  expect((await savedPlaythrough(page, simon)).state.pressed).toEqual(pads.slice(0, twice + 2));
  await expect(repeated).toHaveCSS('transform', /^matrix\(1.03,/);
  await expect(repeated).toHaveCSS('opacity', '1');
  expect(await style(repeated.locator('.pl-wheel-bulb'), 'opacity')).toBe('1');
});

test('overlapping thumbs lose no press, and leave no hover behind @phone-only', async ({
  page,
}) => {
  await holdClock(page);
  const pads = await openAt(page, 3);
  await playBack(page);
  const touch = await page.context().newCDPSession(page);
  const points = [];
  for (const id of [0, 1]) {
    const { x, y, width } = await pad(page, pads[id]).boundingBox();
    points.push({ id, x: x + width / 2 + id * 10, y: y + width / 2 });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: points });
  for (const point of points)
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [point] });
  await pad(page, pads[2]).tap();
  await page.clock.runFor(300);
  expect((await savedPlaythrough(page, simon)).state.pressed).toEqual(pads.slice(0, 3));
  await expect(pad(page, pads[2])).toHaveCSS('transform', 'none');
  await expect(pad(page, pads[2])).toHaveCSS('touch-action', 'manipulation');
});

test('keys and the title start a game, but wait for the title to stop blinking', async ({
  page,
}) => {
  await holdClock(page);
  const title = page.getByRole('heading', { name: 'Simon' });
  const { keyboard } = page;
  await openAt(page, 0);
  for (const key of ['Control+k', 'Alt+x', 'Shift', 'Escape']) await keyboard.press(key);
  await page.getByRole('switch', { name: 'Sound' }).press('Space');
  await expect(centre(page)).toHaveText('Start');
  await keyboard.press('q');

  const starters = [
    () => keyboard.press('x'),
    () => keyboard.press('Enter'),
    () => keyboard.press('Space'),
    () => title.click(),
  ];
  for (const start of starters) {
    await watch(page);
    await page.evaluate(() => document.activeElement.blur());
    await keyboard.press(otherThan((await savedPlaythrough(page, simon)).state.sequence[0])[0]);
    const blink = await title.evaluate((element) => {
      const { effect } = element.getAnimations()[0];
      return { ...effect.getTiming(), opacities: effect.getKeyframes().map((key) => key.opacity) };
    });
    expect(blink).toMatchObject({ iterations: 3, duration: 600, opacities: ['0.2', '1', '1'] });
    await page.clock.runFor(1799);
    await start();
    await page.clock.runFor(1);
    await keyboard.type('qwasgryb1234');
    await expect(centre(page)).toHaveText('Restart');
    await start();
    await expect(centre(page)).toHaveText('Watch');
  }
});

test('Auto-continue waits 800 ms, and never acts in a hidden tab or after a reload', async ({
  page,
}) => {
  await holdClock(page);
  const auto = page.getByRole('switch', { name: 'Auto-continue' });
  const clearRound = async () => {
    await watch(page);
    await pressPads(page, (await savedPlaythrough(page, simon)).state.sequence);
  };
  const expectWaiting = async () => {
    await page.clock.runFor(5000);
    await expect(centre(page)).toHaveText('Continue');
  };
  await openAt(page, 0);
  await auto.click();
  await centre(page).click();
  await clearRound();
  await page.clock.runFor(799);
  await expect(centre(page)).toHaveText('Continue');
  await page.clock.runFor(1);
  await clearRound();
  await hideTab(page);
  await expectWaiting();
  await openGame(page, '/simon/');
  await expect(auto).toBeChecked();
  await expectWaiting();
});

test('a hidden tab or a reload pauses with no loss, and a second viewing counts as help', async ({
  page,
}) => {
  await holdClock(page);
  await recordLightsAndTones(page);
  const pads = await openAt(page, 2);
  await centre(page).click();
  await page.clock.runFor(700);
  await hideTab(page);
  await page.clock.runFor(5000);
  await hideTab(page, false);
  expect(await take(page, 'lights')).toMatchObject([{ pad: pads[0], ms: 200 }]);
  await expect(centre(page)).toHaveText('Continue');
  await playBack(page);
  await pressPads(page, [pads[0]]);
  await expect(page.getByText('Helped')).toBeHidden();

  await openGame(page, '/simon/');
  await expect(message(page)).toContainText('Paused');
  await expect(level(page)).toHaveText('Level 2');
  await playBack(page);
  expect((await take(page, 'lights')).map((light) => light.pad)).toEqual(pads);
  await pressPads(page, pads);
  await expect(level(page)).toHaveText('Level 3');
  await expect(page.getByText('Helped')).toBeVisible();
  await expect(page.getByText('Best 0')).toBeVisible();
});
