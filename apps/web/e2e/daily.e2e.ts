import { proverb, word } from '@parlour/core';
import { dailyDeals } from '@parlour/core/daily';
import { finishedRound } from '../test/finished-rounds.js';
import { expectAccessible, expectFits } from './support/access.ts';
import { finish as finishProverb } from './support/proverb.ts';
import { figure, link, storedKeys, storeResults } from './support/results.ts';
import { expectStatus, openGame, readRecord, savedPlaythrough } from './support/rounds.ts';
import { finish as finishBox } from './support/shut-the-box.ts';
import { finish as finishSimon } from './support/simon.ts';
import { expect, test } from './support/test.ts';
import { finish as finishWord, key } from './support/word.ts';

const dailies = (...days) => days.map((day) => finishedRound(word, day, { day }));
const streak = (page) => figure(page, 'Day streak');
const ready = (page) => expectStatus(page, 'playing');

test.use({ reducedMotion: 'reduce' });

test('the four are played in turn from the home page, and shared without spoilers', async ({
  page,
  context,
}) => {
  const place = ':daily:2026-06-10';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => void (sessionStorage.askedToPersist = 'yes');
  });
  await page.clock.install({ time: new Date('2026-06-10T09:00') });
  await storeResults(page, [
    finishedRound(word, 'missed day', { day: '2026-06-09', on: '2026-06-10' }),
  ]);
  await page.goto('/');
  await expect(link(page, 'Today’s Proverb')).toHaveAttribute('href', /2026-06-10/);
  expect(await page.evaluate(() => sessionStorage.askedToPersist)).toBeUndefined();
  await link(page, 'Today’s Proverb').click();
  await ready(page);
  expect((await savedPlaythrough(page, proverb, place)).deal).toEqual(
    dailyDeals('2026-06-10').proverb,
  );
  await finishProverb(page, place);
  await expect(link(page, 'Next: Word')).toBeFocused();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await page.keyboard.press('Enter');
  await ready(page);
  await finishWord(page, place);
  await link(page, 'Next: Box').click();
  await expect(page.getByText('Perfect play wins on these dice.')).toBeVisible();
  await finishBox(page, place);
  await expectStatus(page, 'won');
  await link(page, 'Next: Simon').click();
  await ready(page);
  await finishSimon(page, place);
  await page.getByRole('main').getByRole('link', { name: 'Today’s four' }).click();

  await expect(streak(page)).toHaveText('1');
  await page.getByRole('button', { name: 'Share results' }).click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split('\n')).toEqual([
    'Parlour no. 161, 10 June 2026',
    expect.stringMatching(/^Proverb Puzzle: Solved with \d+ stars$/),
    'Word Puzzle: Found with no misses',
    'Shut the Box: Shut every card',
    'Simon: Reached the goal of 14',
    page.url(),
  ]);
  expect(await page.evaluate(() => sessionStorage.askedToPersist)).toBe('yes');
});

test('a daily begun before midnight counts for its day, once, and leaves free play alone', async ({
  page,
}) => {
  const place = ':daily:2026-06-10';
  await page.clock.setFixedTime(new Date('2026-06-10T23:58'));
  await storeResults(page, dailies('2026-06-09'));
  await openGame(page, '/word/');
  const free = await readRecord(page, 'round:word');
  await openGame(page, '/word/?daily=2026-06-10');
  await key(page, 'q').click();
  await page.goto('/daily/');
  await expect(page.getByRole('timer')).toHaveText('Next four in 2 min');
  await expect(link(page, 'Resume Word Puzzle')).toBeVisible();

  await page.clock.setFixedTime(new Date('2026-06-11T00:01'));
  await expect(page.getByText('Thursday 11 June · No. 162')).toBeVisible();
  await expect(streak(page)).toHaveText('0');
  await page.goBack();
  await ready(page);
  await finishWord(page, place);
  await page.goto('/');
  await expect(page.getByText('2-day streak')).toBeVisible();
  expect(await storedKeys(page, 'round:')).toEqual(['parlour:round:word']);
  expect(await readRecord(page, 'round:word')).toEqual(free);

  await page.clock.setFixedTime(new Date('2026-06-10T12:00'));
  await openGame(page, '/word/?daily=2026-06-10');
  await expectStatus(page, 'won');
  await expect(page.getByText(/^Your first try counts: found with/)).toBeVisible();
});

test('the date is the local one through travel, a short day and a wrong clock', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const travel = (timezoneId) => devtools.send('Emulation.setTimezoneOverride', { timezoneId });
  await page.clock.setFixedTime(new Date('2026-03-29T00:30Z'));
  await storeResults(page, dailies('2026-03-28', '2026-03-29'));
  await travel('Europe/London');
  await page.goto('/daily/');
  await expect(page.getByRole('timer')).toHaveText('Next four in 22 h 30 min');
  await expect(streak(page)).toHaveText('2');
  await link(page, 'Play Proverb Puzzle').click();
  await ready(page);

  await travel('Pacific/Honolulu');
  await page.reload();
  await ready(page);
  await page.goto('/daily/');
  await expect(page.getByText('Saturday 28 March · No. 87')).toBeVisible();
  await expect(streak(page)).toHaveText('2');

  await page.clock.setFixedTime(new Date('2031-01-01T12:00Z'));
  await expect(streak(page)).toHaveText('0');
  await page.clock.setFixedTime(new Date('2001-01-01T12:00Z'));
  await expect(page.getByRole('alert')).toContainText('clock says 1 January 2001');
  await page.clock.setFixedTime(new Date('2026-03-30T20:00Z'));
  await expect(streak(page)).toHaveText('2');
});

test('the archive plays a past day by keyboard and leaves the streak alone @phone-only', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2026-06-01T12:00'));
  await storeResults(page, dailies('2026-05-30', '2026-06-01'));
  await page.goto('/daily/');
  await page.getByRole('button', { name: '1 June 2026, 1 of 4 finished, streak day' }).focus();
  await expectAccessible(page);
  await expectFits(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  const day = page.getByRole('dialog', { name: '31 May 2026' });
  await link(day, 'Play Word Puzzle').press('Enter');
  await expect(page.getByText('From the archive · 31 May 2026')).toBeVisible();
  await finishWord(page, ':daily:2026-05-31');
  await expectFits(page, { whole: true });
  await link(page, 'Archive').click();
  await expect(day).toContainText('Found with no misses');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(
    page.getByRole('button', { name: '31 May 2026, 1 of 4 finished', exact: true }),
  ).toBeVisible();
  await expect(streak(page)).toHaveText('1');
  await page.goto('/stats/');
  await expect(page.getByRole('button', { name: /^Review: .*Archive, 31 May/ })).toBeVisible();
});

test('a day with no puzzle is explained', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-06-01T12:00'));
  for (const [day, cause] of [
    ['2026-06-02', 'still to come'],
    ['2025-12-31', 'began on 1 January 2026'],
    ['2026-02-30', 'names no date'],
  ]) {
    await page.goto(`/word/?daily=${day}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedKeys(page)).toEqual([]);
});
