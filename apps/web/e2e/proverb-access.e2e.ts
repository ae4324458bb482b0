import { expectAccessible, expectFits, listen, translatePage } from './support/access.ts';
import { button, field, finish, guess, hiddenLetters, openProverb } from './support/proverb.ts';
import { expectStatus } from './support/rounds.ts';
import { expect, test } from './support/test.ts';

const LEAP = 'Look before you leap.';
const focused = (page) => page.locator(':focus');
const cell = (page, place) => page.getByRole('button', { name: `, ${place}` });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('axe finds nothing in any phase', async ({ page }) => {
  await openProverb(page, LEAP, { flips: 7 });
  await expectAccessible(page);
  await hiddenLetters(page).first().click();
  await expectAccessible(page);
  await button(page, 'OK').click();
  await expectAccessible(page);
  await guess(page, 'Wrong');
  await expectAccessible(page);
  await finish(page);
  await expectAccessible(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
});

test('a round can be played by keyboard alone, and a held key acts once', async ({ page }) => {
  await openProverb(page, LEAP, { flips: 6 });
  await button(page, 'Big screen').focus();
  await press(page, 'Tab', 'ArrowDown', 'Home', 'ArrowRight', 'Space');
  await expect(focused(page)).toHaveAccessibleName('o, word 3, 2 of 3');
  await press(page, 'Tab');
  await expect(focused(page)).toHaveText('Make your guess NOW');
  await press(page, 'Shift+Tab', 'ArrowLeft');

  const holdEnter = async () => {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  };
  await holdEnter();
  await expect(focused(page)).toHaveText('OK');
  await press(page, 'Escape');
  await page.keyboard.type('look');
  await field(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveAttribute('autocorrect', 'off');
  await expect(field(page)).toHaveAttribute('spellcheck', 'false');
  await holdEnter();
  await expect(focused(page)).toHaveText('Continue');
  await holdEnter();
  await page.keyboard.type(' before you leap');
  await expect(field(page)).toHaveValue('look before you leap');
  await holdEnter();
  await expectStatus(page, 'won');
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await press(page, 'Enter');
  await expect(focused(page)).toHaveAccessibleName(/^Hidden letter, word 1, 1 of/);
});

test('a round can be played by roles and announcements, each heard once', async ({ page }) => {
  await openProverb(page, LEAP);
  const heard = await listen(page);
  const moves = [
    () => cell(page, 'word 2, 1 of 6').press('Enter'),
    () => button(page, 'Read the board').press('Enter'),
    () => guess(page, 'Look behind'),
    () => guess(page, 'Look behind'),
    () => guess(page, LEAP),
    () => button(page, 'Next proverb').click(),
  ];
  for (const [made, move] of moves.entries()) {
    await move();
    await heard(made + 1);
  }
  expect(await heard()).toEqual([
    'B. 7 flips left.',
    '4 words. Word 1: 4 blanks. Word 2: B, blank, blank, blank, blank, blank. Word 3: 3 blanks. ' +
      'Word 4: blank, blank, blank, blank, full stop. 7 flips left. 3 guesses left.',
    'That guess is wrong. 2 guesses left.',
    'You have already tried that. It cost you nothing.',
    `You are 7-star guesser! 7 of 8 possible stars. The proverb was: ${LEAP}`,
    expect.stringMatching(/^A new proverb of \d+ words\. \d+ flips left\.$/),
  ]);
});

test('on a phone, arrows follow the lines and the board stays above the keyboard @phone-only', async ({
  page,
}) => {
  await openProverb(page, LEAP);
  await cell(page, 'word 1, 1 of 4').tap();
  await press(page, 'ArrowDown', 'Home');
  await expect(cell(page, 'word 2, 1 of 6')).toBeFocused();
  await button(page, 'Make your guess NOW').tap();
  await page.setViewportSize({ width: 390, height: 420 });
  await expect(page.getByRole('table')).toBeInViewport({ ratio: 0.99 });
  await expect(field(page)).toBeInViewport({ ratio: 0.99 });

  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await button(page, 'Give up').click({ trial: true });
    await button(page, 'How to play').click();
    await page.getByText('Tab to the board').scrollIntoViewIfNeeded();
    await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
    await button(page, 'Close').click();
    await expectFits(page);
  }
});

test('nothing shifts as the deal arrives, and a tap before then is carried out @phone-only', async ({
  page,
}) => {
  await openProverb(page, LEAP);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('td')).toHaveCount(100);
  await expect(button(page, 'Hint')).toBeDisabled();
  const places = () =>
    Promise.all(
      [page.getByRole('table'), page.locator('.proverb-tally')].map((part) => part.boundingBox()),
    );
  await page.evaluate(() => document.fonts.load('600 1em Fraunces'));
  const before = await places();
  await button(page, 'Make your guess NOW').click();
  await expect(button(page, 'Make your guess NOW')).toHaveAttribute('data-pending');
  release();
  await expect(field(page)).toBeFocused();
  expect(await places()).toEqual(before);
});

test('a translated page plays on, double clicks skip nothing, and dialogs never stick', async ({
  page,
}) => {
  await openProverb(page, LEAP, { flips: 1 });
  await button(page, 'How to play').dblclick({ delay: 60 });
  await button(page, 'Close').click();
  await page.evaluate(async () => {
    for (let turn = 0; turn < 40; turn++) {
      document
        .querySelector(turn % 2 ? '[aria-label=Close]' : '[aria-label="How to play"]')
        ?.click();
      await new Promise(requestAnimationFrame);
    }
  });
  await press(page, 'Escape');
  await expect(page.locator('dialog')).toHaveCount(0);

  await translatePage(page);
  await expect(page.locator('td font')).toHaveCount(0);
  await hiddenLetters(page).first().click();
  await expect(page.locator('.proverb-tally')).toContainText('Flips left: 6');
  await button(page, 'Make your guess NOW').dblclick();
  await translatePage(page);
  await guess(page, 'Wrong');
  await translatePage(page);
  await button(page, 'Continue').dblclick();
  await expect(field(page)).toBeFocused();
  await expect(page.locator('.proverb-notes')).toHaveText(
    'Capitals and punctuation do not matter.',
  );
  await field(page).fill(LEAP);
  await button(page, 'Submit guess').dblclick();
  await expect(page.getByRole('heading', { name: 'You are 6-star guesser!' })).toBeVisible();
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  const moves = reducedMotion !== 'reduce';
  test(`the reveal ${moves ? 'ripples from left to right' : 'is still under reduced motion'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openProverb(page, LEAP);
    await page.waitForLoadState('networkidle');
    await page.evaluate(() => {
      window.fallen = [];
      const note = ({ target }) => {
        if (target.matches('.pl-flip-cell-leaf[data-moving]'))
          window.fallen.push(target.dataset.char);
      };
      new MutationObserver((changes) => changes.forEach(note)).observe(document.body, {
        subtree: true,
        attributeFilter: ['data-moving'],
      });
    });
    await finish(page);
    await expect(page.locator('.pl-celebration')).toHaveCount(moves ? 1 : 0);
    await expect(page.getByRole('table')).toHaveText('Lookbeforeyouleap.');
    await expect(page.locator('.pl-flip-cell-cover:visible')).toHaveCount(0);
    const fallen = await page.evaluate(() => window.fallen);
    expect(fallen.filter((char) => 'Lkbfr'.includes(char)).join('')).toBe(moves ? 'Lkbfr' : '');
  });
}
