import { begin, save, shutTheBox } from '@parlour/core';
import { expect } from '@playwright/test';
import { answerSimon, button, finish, flip, guessField, miss, open, roll } from './moves.js';

export const TODAY = '2026-06-10';
export const GAMES = ['proverb', 'word', 'shut-the-box', 'simon'];
export const DRAFT = 'Week 3\nchat,cat\nchien,dog';
const POSITION = save(shutTheBox, begin(shutTheBox, shutTheBox.deal('practice')));
export const PRACTICE = `shut-the-box/?practice#from=${encodeURIComponent(JSON.stringify(POSITION))}`;

async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return (await download).path();
}

async function copied(page, name) {
  await button(page, name).click();
  await expect(button(page, name)).toContainText(/copied/i);
  return (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
}

/** The storage key of the word round that a link opens. */
export const keyOf = (link) => `word:${/#(\w+=\w{10})/.exec(link)[1].replace('=', ':')}`;

/** Plays a release through its own screens, and leaves something of each kind that it stores. */
export async function fillRelease(page, root, commit) {
  await page.goto(`${root}settings/`);
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.getByRole('slider').fill('30');
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await open(page, `${root}proverb/`);
  await flip(page);
  await finish(page, 'proverb');
  await button(page, 'Next proverb').click();
  await flip(page);
  await button(page, 'Make your guess NOW').click();
  await guessField(page).fill('Half a gue');

  await open(page, `${root}word/`);
  await page.getByRole('radio', { name: 'Classic' }).check();
  await finish(page, 'word');
  const challenge = await copied(page, 'Challenge a friend');
  await button(page, 'Next word').click();
  await miss(page);

  await open(page, `${root}simon/`);
  await finish(page, 'simon');
  await page.reload();
  await page.locator('.pl-wheel-centre').click();
  await expect(button(page, 'Your turn')).toBeVisible();
  await page.reload();
  await answerSimon(page, true);

  await open(page, `${root}shut-the-box/`);
  await finish(page, 'shut-the-box');
  await button(page, 'Start New Game').click();
  await roll(page);
  await button(page, 'Play a match').click();
  await page.getByLabel('Name of player 1').fill('Red');
  await button(page, 'Start match').click();
  await roll(page);

  // A finished daily of another day moves to the database, and reopens from its log.
  await open(page, `${root}word/?daily=2026-06-08`);
  await finish(page, 'word:daily:2026-06-08');
  await open(page, `${root}proverb/?daily=${TODAY}`);
  await flip(page);
  await finish(page, `proverb:daily:${TODAY}`);
  await open(page, `${root}word/?daily=${TODAY}`);
  await miss(page, `word:daily:${TODAY}`);
  await open(page, `${root}shut-the-box/?daily=${TODAY}`);
  await roll(page);
  await open(page, `${root}simon/?daily=${TODAY}`);
  await answerSimon(page, true, `simon:daily:${TODAY}`);
  await page.getByRole('switch', { name: 'Read out' }).click();

  await open(page, root + PRACTICE);
  await roll(page);

  await open(page, challenge);
  await miss(page, keyOf(challenge));

  const source = page.getByRole('textbox', { name: /^Type or paste/ });
  await page.goto(`${root}create/`);
  await source.fill('fig = Soft and sweet\nplum = Purple\nlime = Sour');
  await page.getByRole('textbox', { name: /^Name/ }).fill('Fruit bowl');
  await button(page, 'Save and share').click();
  // The first release plays every list of words as a word puzzle, and asks for no name.
  const isFirstRelease = commit === 'c14783d';
  if (!isFirstRelease) await page.getByRole('radio', { name: 'Word Puzzle' }).check();
  const list = await copied(page, 'Copy link');
  await open(page, list);
  if (!isFirstRelease) {
    await page.getByLabel('Your name').fill('Table 4');
    await page.keyboard.press('Enter');
  }
  await finish(page, keyOf(list));
  await page.getByRole('button', { name: /^Next/ }).click();
  await miss(page, keyOf(list));
  await page.goto(`${root}create/`);
  await source.fill(DRAFT);
  await page.getByRole('radio', { name: 'Your lists (1)' }).check();
  const csv = await downloaded(page, 'Export as CSV, Fruit bowl');

  await page.goto(`${root}daily/`);
  await page.goto(`${root}settings/`);
  const backup = await downloaded(page, 'Export a backup');
  await expect(page.getByRole('main')).toContainText('with 7 results and 1 list');
  return { challenge, list, backup, csv };
}
