import { expectAccessible, expectFits, listen, settle, translatePage } from './support/access.ts';
import { expectStatus, openGame } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import { board, button, dealt, finish, key, openWord, rack } from './support/word.ts';

test('axe finds nothing in any phase or dialog', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWord(page, 'first-letter', ['kiwi'], 'Fruit');
  await expectAccessible(page);
  await page.keyboard.press('k');
  await expectAccessible(page);

  await openWord(page, 'classic', ['banana'], 'Fruit');
  await page.keyboard.type('az');
  await button(page, 'Hint').click();
  await expect(board(page)).toContainText('Hint: try N.');
  await expectAccessible(page);
  await page.keyboard.type('qxy');
  await expectAccessible(page);

  for (const [name, text] of [
    ['Review', 'commonest'],
    ['Options', 'Starter'],
    ['How to play', 'Relaxed'],
  ]) {
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toContainText(text);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});

test('the keyboard alone plays a round, and a screen reader hears each move once', async ({
  page,
}) => {
  await openWord(page, 'classic', ['a bee'], 'Insects');
  const heard = await listen(page);
  const hear = async (text) => expect.poll(async () => (await heard()).at(-1)).toBe(text);
  const press = async (keys) => {
    for (const name of keys.split(' ')) await page.keyboard.press(name);
  };

  await button(page, 'Hint').focus();
  await press('Tab ArrowDown ArrowDown End ArrowLeft Enter');
  await hear('N is not in the word. 3 guesses left.');
  await expect(key(page, 'n')).toBeFocused();
  await press('n');
  await hear('You have already tried N.');
  await press('Home ArrowDown Space');
  await hear('A is in the word. 4 letters: A, space, blank, blank, blank.');
  await button(page, 'Read the board').press('Enter');
  await hear(
    'Clue: Insects. 4 letters: A, space, blank, blank, blank. Not in the word: N. 3 guesses left.',
  );
  await press('b');
  await hear('B is in the word. 4 letters: A, space, B, blank, blank.');
  await press('e');
  await hear('Congratulations! The word is a bee. Not in the word: N.');
  expect(await heard()).toHaveLength(6);

  await expect(button(page, 'Next word')).toBeFocused();
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await press('Enter');
  await expect(page.getByText('Which letter is missing?')).toBeFocused();
  await expect
    .poll(async () => (await heard()).at(-1))
    .toMatch(/^New word\. Clue: .* letters: blank, /);
  await press('Enter Tab');
  await expect(key(page, 'a')).toBeFocused();
  await expectStatus(page, 'playing');
});

test('shortcuts, held keys, composition and keys behind a dialog make no move', async ({
  page,
}) => {
  await openWord(page, 'classic', ['banana']);
  for (const extra of [
    { ctrlKey: true },
    { metaKey: true },
    { repeat: true },
    { isComposing: true },
  ]) {
    await page.dispatchEvent('body', 'keydown', { key: 'z', ...extra });
  }
  await button(page, 'How to play').click();
  await page.getByRole('dialog').press('z');
  await page.keyboard.press('Escape');
  // On AZERTY, the key in Q's place types A.
  await page.dispatchEvent('body', 'keydown', { key: 'a', code: 'KeyQ' });
  await expect(rack(page)).toHaveText('aaa');
  await expect(board(page)).toContainText('4 guesses left');

  await page.keyboard.down('z');
  await page.keyboard.down('z');
  await expect(board(page)).toContainText('Z is not in the word.');
});

test('a double click makes one move, and never acts on what replaces its button', async ({
  page,
}) => {
  await openWord(page, 'classic', ['banana']);
  await key(page, 'z').dblclick();
  await expect(board(page)).toContainText('3 guesses left');
  await expect(board(page)).toContainText('Z is not in the word.');

  await openWord(page, 'first-letter', ['kiwi']);
  await page.keyboard.press('k');
  await button(page, 'Next word').click();
  await expectStatus(page, 'playing');
  const secondClick = async () => {
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await key(page, 'b').hover();
  await secondClick();
  await expectStatus(page, 'playing');

  const { word } = await dealt(page);
  await page.keyboard.press(word[0]);
  await button(page, 'Next word').hover();
  await secondClick();
  await expect(board(page)).toContainText(`The word is ${word}`);
});

test('nothing moves between the empty frame, the deal, a message and the ending @phone', async ({
  page,
}) => {
  const places = () =>
    page
      .locator('.pl-rack, .pl-keys, footer')
      .evaluateAll((all) => all.map((part) => JSON.stringify(part.getBoundingClientRect())));
  // Held back, since scripts that fail bring a notice above the game.
  await page.route('**/assets/*.js', () => undefined);
  await page.goto('/word/', { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  const frame = await places();
  await expect(key(page, 'a')).toBeDisabled();
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  await openWord(page, 'classic', ['hummingbird'], 'Weather and seasons');
  expect(await places()).toEqual(frame);
  await page.keyboard.type('zz');
  expect(await places()).toEqual(frame);
  await page.keyboard.type('qxy');
  await expectStatus(page, 'lost');
  expect(await places()).toEqual(frame);
});

test('a hundred characters fit the smallest phone, upright and on its side, and survive translation', async ({
  page,
}) => {
  await openWord(
    page,
    'relaxed',
    [`${'ab'.repeat(20)} ${'a b '.repeat(14)}abc`],
    'A clue. '.repeat(25),
  );
  for (const [width, height] of [
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expectFits(page);
    const strays = await rack(page).evaluate((whole) => {
      const box = whole.getBoundingClientRect();
      const tiles = [...whole.querySelectorAll('.pl-tile')].map((t) => t.getBoundingClientRect());
      return tiles.filter((t) => t.left < box.left || t.right > box.right || t.top < box.top);
    });
    expect(strays).toEqual([]);
  }
  await translatePage(page);
  await expect(page.locator('.pl-rack font, .pl-keys font')).toHaveCount(0);
  await key(page, 'z').click();
  await expect(board(page)).toContainText('7 guesses left');
  await finish(page);
  await button(page, 'Next word').click();
  await expectStatus(page, 'playing');
});

test('a found tile turns over, unless motion is reduced', async ({ page }) => {
  await openWord(page, 'classic', ['abcdefghijkl']);
  // Nothing moves until a render after the first.
  await settle(page);
  await page.keyboard.press('a');
  await expect(page.locator('.pl-tile-turn')).toHaveCount(1);
  const atRest = 'matrix(1, 0, 0, 1, 0, 0)';
  await expect(page.locator('.pl-tile-turn').first()).toHaveCSS('transform', atRest);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, '/word/');
  await page.keyboard.press('l');
  await expect(rack(page)).toContainText('l');
  await expect(page.locator('.pl-tile-turn')).toHaveCount(0);
});
