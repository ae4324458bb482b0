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

test('sound, volume, motion and vibration are remembered and obeyed @phone', async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => Boolean(++window.buzzes);
  });
  await page.goto('/settings/');
  await page.getByRole('slider', { name: 'Volume' }).fill('30');
  for (const name of ['Reduce motion', 'Sound', 'Vibration']) {
    await page.getByRole('switch', { name }).click();
  }
  await page.reload();
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('30');
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectFits(page);

  await openGame(page, '/shut-the-box/');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await page.getByRole('button', { name: 'Roll Dice' }).click();
  expect(await page.evaluate(() => [document.getAnimations().length, window.buzzes])).toEqual([
    0, 0,
  ]);
});
