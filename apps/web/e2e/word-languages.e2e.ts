import { expectFits, settle } from './support/access.ts';
import { hurryTimers } from './support/hurry-timers.js';
import { button } from './support/links.ts';
import { inDatabase } from './support/results.ts';
import { expectStatus, openGame, storeRecord } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import { board, dealt, key, openWord, rack } from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

const LISTS = [
  ['pl', 'łódź', 'ŁÓDŹ'],
  ['tr', 'ışığı bil', 'IŞĞBİL'],
  ['ru', 'ёлка', 'ЕЛКА'],
  ['el', 'ήλιος', 'ΗΛΙΟΣ'],
  ['he', 'שלום', 'שלומ'],
];

test('a list in each script is played to its end, in its own letters and direction', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  // A round's ending takes no tap for a second.
  await page.addInitScript(hurryTimers, 20);
  await storeRecord(page, 'choices:word', { mode: 'classic', pack: 'all' });
  await openGame(page, '/word/');
  // Looking at the packs makes the database.
  await button(page, 'Options').click();
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  const lists = LISTS.map(([language, text]) => ({
    format: 2,
    id: language,
    name: `Mine in ${language}`,
    game: 'word',
    language,
    entries: [{ text }],
    updatedAt: 1,
  }));
  await inDatabase(page, 'lists', lists);
  await openGame(page, '/word/');

  for (const [language, text, keys] of LISTS) {
    await test.step(language, async () => {
      await button(page, 'Options').click();
      await page.getByRole('button', { name: `Mine in ${language}` }).click();
      await expect(rack(page)).toHaveAttribute('lang', language);
      await expect(rack(page)).toHaveText('');
      await expectFits(page);

      for (const name of keys) await button(page, name).click();
      await expectStatus(page, 'won');
      await expect(board(page)).toContainText(`The word is ${text}No misses!`);
      const tiles = rack(page).locator('.pl-tile');
      const [first, second] = [await tiles.nth(0).boundingBox(), await tiles.nth(1).boundingBox()];
      expect(first.x > second.x).toBe(language === 'he');
    });
  }
});

test('a letter composed after a dead key is one guess', async ({ page }) => {
  await openWord(page, 'classic', ['año'], null, 'es');
  // The field starts to listen a moment after it is drawn.
  await page.getByLabel('Letter with an accent').waitFor({ state: 'attached' });
  await settle(page);
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  await input.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 });
  await input.send('Input.insertText', { text: 'ñ' });
  await expect(key(page, 'ñ')).toHaveAccessibleName('Ñ, in the word');
  await page.keyboard.type('ao');
  await expect(board(page)).toContainText('The word is añoNo misses!');
});

test('another language’s packs are downloaded only when they are asked for', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  const hasGerman = async () => (await Promise.all(scripts)).join().includes('Eichhörnchen');
  await openGame(page, '/word/');
  await button(page, 'Options').click();
  await button(page, 'Animals').waitFor();
  expect(await hasGerman()).toBe(false);
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await button(page, 'Tiere').click();
  await expect(board(page)).toContainText('Clue Tiere');
  expect(await hasGerman()).toBe(true);
  expect((await dealt(page)).language).toBe('de');
});
