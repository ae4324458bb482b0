import { expectAccessible, expectFits } from './support/access.ts';
import { openGame } from './support/rounds.ts';
import { expect, test } from './support/test.ts';

const NIGHT = 'rgb(22, 27, 64)';
const LIGHT = 'rgb(246, 240, 227)';

const expectGround = (page, colour) =>
  expect(page.locator('html')).toHaveCSS('background-color', colour);

test('the theme is night until another is chosen, and can follow the system', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto('/settings/');
  await expectGround(page, NIGHT);
  const other = await context.newPage();
  await openGame(other, '/word/');

  await page.getByRole('radio', { name: 'Light' }).check();
  await expectGround(page, LIGHT);
  await expectGround(other, LIGHT);

  await page.getByRole('radio', { name: 'Follow the system' }).check();
  await expectGround(page, LIGHT);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectGround(page, NIGHT);
});

/** Notes the loudness of each group of tones, and each vibration. */
function recordFeedback() {
  window.felt = { volumes: [], buzzes: 0 };
  navigator.vibrate = () => Boolean(++window.felt.buzzes);
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (to) {
    if (to === this.context.destination) window.felt.volumes.push(this.gain.value.toFixed(1));
    return connect.call(this, to);
  };
}

const felt = (page) => page.evaluate(() => window.felt);

test('moves are heard at the chosen volume, and felt', async ({ page }) => {
  await page.addInitScript(recordFeedback);
  await page.goto('/settings/');
  await page.getByRole('slider', { name: 'Volume' }).fill('30');
  const firstMoves = { proverb: /^Hidden letter/, word: /^E$/, 'shut-the-box': /^Roll Dice$/ };
  for (const [game, name] of Object.entries(firstMoves)) {
    await openGame(page, `/${game}/`);
    await page.getByRole('heading', { level: 1 }).click();
    await page.getByRole('button', { name }).first().click();
    await expect.poll(async () => (await felt(page)).volumes).toContain('0.3');
    expect((await felt(page)).buzzes).toBeGreaterThan(0);
  }
});

test('silence and stillness are remembered and obeyed @phone', async ({ page }) => {
  await page.addInitScript(recordFeedback);
  await page.goto('/settings/');
  for (const name of ['Reduce motion', 'Sound', 'Vibration']) {
    await page.getByRole('switch', { name }).click();
  }
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectFits(page);

  await openGame(page, '/shut-the-box/');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await page.getByRole('button', { name: 'Roll Dice' }).click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await felt(page)).toEqual({ volumes: [], buzzes: 0 });
});
