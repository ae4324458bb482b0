import { shutTheBox } from '@parlour/core/shut-the-box';
import { expectAccessible } from './support/access.ts';
import { openGame, openRound, savedPlaythrough } from './support/rounds.ts';
import { button, card, cards, choose, figure } from './support/shut-the-box.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

test('options change a fresh box at once, wait for a game under way, and are remembered', async ({
  page,
}) => {
  await openGame(page, '/shut-the-box/');
  await button(page, 'Options').click();
  await choose(page, 'Cards', '12');
  await page.getByRole('dialog').getByText('More', { exact: true }).click();
  await choose(page, 'Roll one die', 'By choice');
  await choose(page, 'Scoring', 'Digits');
  await button(page, 'Done').click();
  await expect(cards(page)).toHaveCount(12);
  await expect(figure(page, 'Score')).toHaveText('123456789101112');
  await expect(button(page, 'Roll One Die')).toBeDisabled();

  await button(page, 'Roll Dice').click();
  await page.reload();
  await button(page, 'Options').click();
  await choose(page, 'Cards', '10');
  await expectAccessible(page);
  expect((await savedPlaythrough(page, shutTheBox)).actions).toHaveLength(1);
  await button(page, 'Start now').click();
  await expect(cards(page)).toHaveCount(10);
  await expect(page.getByText('10 cards, digits, choice of dice')).toBeVisible();
});

test('keys reach all twelve cards, on the numpad and on AZERTY too', async ({ page }) => {
  await openRound(page, shutTheBox, shutTheBox.deal('keys', { tiles: 12 }), [{ type: 'roll' }]);
  for (const key of ['1', 'Numpad2', '0', '-', '=', 'Control+4', 'Alt+4']) {
    await page.keyboard.press(key);
  }
  // The 6 of an AZERTY keyboard types a hyphen.
  await page.locator('body').dispatchEvent('keydown', { key: '-', code: 'Digit6' });
  for (let held = 0; held < 2; held++) await page.keyboard.down('7');
  await page.keyboard.up('7');
  await expect(page.getByRole('status')).toHaveText(/^Card 7 flipped\. 49 of \d+\.$/);

  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('8');
  await page.keyboard.press('Escape');
  await expect(card(page, 8)).toHaveAttribute('aria-pressed', 'false');
  const flipped = page.locator('[data-state=flipped] .pl-number-card-face');
  await expect(flipped).toHaveText(['1', '2', '6', '7', '10', '11', '12']);
});
