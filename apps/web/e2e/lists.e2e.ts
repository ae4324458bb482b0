import { readFileSync } from 'node:fs';
import { rowsXml, workbook } from '../test/workbook.js';
import { expectAccessible, expectFits } from './support/access.ts';
import { hurryTimers } from './support/hurry-timers.js';
import {
  button,
  copyWith,
  makeList,
  ownClipboard,
  placeOf,
  test,
  typeList,
} from './support/links.ts';
import { finish as finishProverb } from './support/proverb.ts';
import { openGame } from './support/rounds.ts';
import { expect } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const THIRTY =
  'ant bee cat dog eel fox gnu hen ape jay kid yak cod elk owl pig ram rat emu ewe bat cow doe fly hog koi pug ray cub pup'.split(
    ' ',
  );
const box = (page) => page.getByRole('textbox', { name: /^Type or paste/ });
const preview = (page) => page.getByRole('region', { name: 'Preview' });

/** Types a word's letters, waits out the ending's guard, and moves on by keyboard. */
async function playWord(page, letters) {
  await page.keyboard.type(letters);
  await page.locator('.round-actions :focus').waitFor();
  await page.waitForFunction(() => !document.querySelector('[data-guarded]'));
  await page.keyboard.press('Enter');
}

async function openFile(page, name, contents) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(contents) });
}

test('a pupil plays a 30-word list by keyboard and hands in a summary', async ({
  page,
  friend: pupil,
}) => {
  await ownClipboard(page);
  await makeList(
    page,
    'Animals',
    THIRTY.map((text, at) => `${at + 1}. ${text} = Animal ${at + 1}`).join('\n'),
  );
  await page.getByRole('radio', { name: 'Word Puzzle' }).check();
  await expectAccessible(page);
  await button(page, 'Enlarge code').click();
  const code = page.getByRole('dialog', { name: 'Animals', exact: true }).getByRole('img');
  expect((await code.boundingBox()).height).toBeGreaterThan(640);
  await page.keyboard.press('Escape');
  const link = await copyWith(page, 'Copy link');

  await ownClipboard(pupil);
  await pupil.addInitScript(hurryTimers, 10);
  await pupil.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(pupil, link);
  await expect(pupil.getByLabel('Your name')).toBeFocused();
  await pupil.keyboard.type('Table 4\n');
  for (const [at, text] of THIRTY.entries()) {
    if (at === 12) {
      await pupil.reload();
      await button(pupil, 'I am Table 4: carry on').press('Enter');
      await expect(pupil.getByRole('dialog')).toBeHidden();
    }
    await pupil.getByText(`Animal ${at + 1}`, { exact: true }).waitFor();
    await playWord(pupil, at === 1 ? 'zqxv' : text);
  }

  const summary = pupil.getByRole('dialog', { name: 'Animals' });
  await expect(summary).toContainText('29 of 30 solved');
  await expectAccessible(pupil);
  const lines = (await copyWith(pupil, 'Copy as text')).split('\n');
  expect(lines).toHaveLength(35);
  expect(lines.slice(0, 2)).toEqual(['Animals', 'Name: Table 4']);
  expect(lines.slice(5, 7)).toEqual(['1. ✓ ant (Found with no misses)', '2. ✗ bee (Not found)']);

  await pupil.emulateMedia({ media: 'print' });
  await expect(pupil.getByRole('article')).toContainText('Table 4');
  await expect(pupil.getByRole('listitem')).toHaveCount(30);
  await expect(pupil.getByRole('button')).toHaveCount(0);
  await pupil.emulateMedia({ media: 'screen' });

  await button(pupil, 'Next pupil').click();
  await expect(pupil.getByLabel('Your name')).toHaveValue('');
  await expect(pupil.getByText('1 of 30', { exact: true })).toBeVisible();
});

test('one proverb keeps its comma, and its clue stays text @phone-only', async ({ page }) => {
  await makeList(
    page,
    '<i>For you</i>',
    'Easy come, easy go = <b>Soon</b> lost',
    'Proverbs and phrases',
  );
  await expectFits(page);
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByText('<b>Soon</b> lost')).toBeVisible();
  await expect(page.getByText('<i>For you</i>')).toBeVisible();
  await finishProverb(page, placeOf(page.url()));
  await expectFits(page, { whole: true });
  await button(page, 'See your summary').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Easy come, easy go/]);
});

test('a 45-letter word stays inside the summary @phone-only', async ({ page }) => {
  const long = 'pneumonoultramicroscopicsilicovolcanoconiosis';
  await page.setViewportSize({ width: 320, height: 640 });
  await makeList(page, long, long);
  await page.getByRole('link', { name: 'Try it' }).click();
  await page.getByLabel('Your spelling').fill(long);
  await page.keyboard.press('Enter');
  await button(page, 'See your summary').click();
  const summary = page.getByRole('dialog');
  for (const part of [summary.getByRole('heading'), summary.getByRole('listitem')]) {
    await expect(part).toContainText(long);
    expect(await part.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    expect(await part.evaluate((one) => one.getBoundingClientRect().right)).toBeLessThanOrEqual(
      320,
    );
  }
});

test('the preview shows the reading, which can be changed, and a list can be kept up', async ({
  page,
}) => {
  await page.goto('/create/');
  await expect(button(page, 'Save and share')).toBeDisabled();
  await typeList(page, 'Week 2\nchat,cat\nchien,dog\nCHAT,again\n42,number');
  await page.reload();
  await expect(preview(page).getByRole('img')).toHaveAccessibleName('Word: C, H, A, T');
  await expect(preview(page)).toContainText(
    '2 words. One to a line, with 2 clues. Left out: “Week 2”.',
  );
  await expect(preview(page).getByRole('listitem')).toHaveText([
    'Line 4: “CHAT” is already on line 2.',
    'Line 5: “42” has no letter to guess.',
  ]);
  await expect(page.getByRole('row', { name: /chien dog/ })).toBeVisible();
  await button(page, 'Line 4').click();
  await expect(box(page)).toBeFocused();
  expect(
    await box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe('CHAT,again');
  await box(page).press('ControlOrMeta+Home');
  await button(page, 'Change how the list is read').click();
  await page.getByLabel('Column 2').selectOption('Word');
  await button(page, 'Next word').click();
  await expect(preview(page).getByRole('img')).toHaveAccessibleName('Word: D, O, G');
  await expectAccessible(page);

  await button(page, 'Save and share').click();
  await button(page, 'Close').click();
  await button(page, 'Edit, Week 2').click();
  await expect(box(page)).toHaveValue(/^cat = chat\ndog = chien\n/);
  await typeList(page, 'cat = chat\n"=SUM(A1)" = @home');
  await page.getByRole('textbox', { name: /^Name/ }).fill('Pets');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Pets' })).toBeVisible();

  await page.reload();
  await page.getByRole('radio', { name: 'Your lists (1)' }).check();
  await expectAccessible(page);
  const saving = page.waitForEvent('download');
  await button(page, 'Export as CSV, Pets').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(
    `\ufeff"Word","Clue","List","Language"\r\n"cat","chat","Pets","en"\r\n"'=SUM(A1)","'@home","",""\r\n`,
  );
  await button(page, 'Delete, Pets').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'No lists yet' })).toBeVisible();
});

test('files are read into the box, and a wrong one gets advice', async ({ page }) => {
  await page.goto('/create/');
  await typeList(page, 'typed');
  await openFile(page, 'list.csv', Buffer.from('Word;Clue\r\ncafé;\x93Coffee\x94', 'latin1'));
  await expect(preview(page)).toContainText('“Coffee”');
  await page.getByLabel('Encoding of list.csv').selectOption('Cyrillic (windows-1251)');
  await expect(box(page)).toHaveValue(/cafй/);
  await button(page, 'Undo').click();
  await openFile(page, 'list.docx', 'PK');
  await expect(page.getByRole('alert')).toContainText('copy the list and paste it');
  await expect(box(page)).toHaveValue('typed');

  const rows = Array.from({ length: 5000 }, (_, n) => [`word${n}`, `Clue ${n}`]);
  await openFile(
    page,
    'list.xlsx',
    workbook({ Cover: rowsXml([['Hello']]), Words: rowsXml(rows) }),
  );
  // The workbook reader has to be downloaded first, and the list is the longest allowed.
  await expect(preview(page)).toContainText('5,000 words', { timeout: 20_000 });
  await page.getByLabel('Sheet of list.xlsx').selectOption('Cover');
  await expect(box(page)).toHaveValue('Hello');
});

test('with storage blocked, a list can still be shared and played', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await makeList(page, 'Pair', 'fig, yam');
  await expect(page.getByText('not being saved')).toBeVisible();
  await page.getByRole('radio', { name: 'Word Puzzle' }).check();
  await page.getByRole('link', { name: 'Try it' }).click();
  await page.getByLabel('Your name').waitFor();
  await page.keyboard.type('Ada\n');
  await playWord(page, 'fig');
  await playWord(page, 'yam');
  await expect(page.getByRole('dialog')).toContainText('2 of 2 solved');
});

test('two tabs share one draft, and an edit that cannot be stored is kept', async ({ page }) => {
  await makeList(page, 'Pair', 'fig, yam');
  const other = await page.context().newPage();
  await other.goto('/create/');
  await page.goto('/create/');
  await box(page).fill('plum');
  await expect(box(other)).toHaveValue('plum');

  await page.getByRole('radio', { name: /^Your lists/ }).check();
  await page.getByRole('button', { name: /^Edit/ }).click();
  await box(page).fill('fig, yam, pea');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByText('not being saved')).toBeVisible();
  await page.reload();
  await expect(box(page)).toHaveValue('fig, yam, pea');
});
