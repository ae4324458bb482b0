import { proverb, shutTheBox, simon, word } from '@parlour/core';
import { dailySet, THIRD_EDITION } from '@parlour/core/daily';
import { loadDailyExplanation } from '@parlour/core/daily/load';
import { playPerfectly } from '@parlour/core/shut-the-box/coach';
import { finishedRound } from '../test/finished-rounds.js';
import { expectAccessible, expectFits } from './support/access.ts';
import { finish as finishProverb } from './support/proverb.ts';
import { figure, link, storedKeys, storeResults } from './support/results.ts';
import {
  expectStatus,
  openGame,
  readRecord,
  savedPlaythrough,
  storeRecord,
} from './support/rounds.ts';
import { button, card, finish as finishBox } from './support/shut-the-box.ts';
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
    dailySet('2026-06-10').proverb,
  );
  await finishProverb(page, place);
  await expect(link(page, 'Next: Word')).toBeFocused();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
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
  await page.getByRole('button', { name: 'See your card' }).click();
  await expect(page.getByRole('dialog')).toContainText('A perfect day!');
  await page.keyboard.press('Escape');
  await page.getByRole('main').getByRole('link', { name: 'Today’s four' }).click();

  await expect(streak(page)).toHaveText('1');
  await page.getByRole('button', { name: 'Share results' }).click();
  const shared = async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(await shared()).toEqual([
    'Parlour no. 161',
    '💬 🟨🟨🟨 🥇',
    '🔤 🟦🟦🟦 🥇',
    '🎲 🟩🟩🟩 🥇',
    '🎵 🟥🟥🟥 🥇',
    page.url(),
  ]);
  await page.getByRole('button', { name: 'Share as words' }).click();
  expect(await shared()).toEqual([
    'Parlour no. 161, 10 June 2026',
    expect.stringMatching(/^Proverb Puzzle: Solved with \d+ stars \(gold\)$/),
    'Word Puzzle: Found with no misses (gold)',
    'Shut the Box: Shut every card (gold)',
    'Simon: Reached the goal of 14 (gold)',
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
  await page.getByRole('button', { name: '10 June 2026, begun, not finished' }).click();
  await expect(page.getByRole('dialog')).toContainText('finish it, and the day counts');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText(/^You began Word Puzzle on Wednesday 10 June\./)).toBeVisible();
  await link(page, 'Finish it').click();
  await expect(page.getByText('Still counts for 10 Jun 2026')).toBeVisible();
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

test('a streak and a half-played round cross into the second edition @phone-only', async ({
  page,
}) => {
  const [eve, first] = ['2026-12-26', '2026-12-27'];
  await page.clock.setFixedTime(new Date(`${eve}T23:58`));
  await storeResults(page, dailies('2026-12-24', '2026-12-25'));
  await openGame(page, `/word/?daily=${eve}`);
  await key(page, 'q').click();
  const begun = await readRecord(page, `round:word:daily:${eve}`);
  expect(begun.save.deal).toEqual(dailySet(eve).word);

  // Version 0.1.0 dealt the first edition on any date.
  await page.clock.setFixedTime(new Date(`${first}T00:01`));
  const released = {
    ...begun,
    id: 'released',
    origin: { kind: 'daily', key: first },
    startedOn: first,
    draft: undefined,
    save: {
      format: 1,
      game: shutTheBox.id,
      rules: 1,
      deal: shutTheBox.deal(`daily:${first}:4`),
      actions: [{ type: 'roll' }],
    },
  };
  await storeRecord(page, `round:shut-the-box:daily:${first}`, released);
  await page.goto('/');
  await link(page, 'Finish it').click();
  await ready(page);
  expect(await readRecord(page, `round:word:daily:${eve}`)).toEqual(begun);
  await finishWord(page, `:daily:${eve}`);
  await expect(page.getByText('3-day streak')).toBeVisible();

  await page.goto('/');
  await expect(link(page, 'Today’s Box, under way')).toBeVisible();
  await link(page, 'Continue').click();
  await expect(page.getByText('Perfect play wins on these dice.')).toBeVisible();
  expect((await readRecord(page, `round:shut-the-box:daily:${first}`)).save).toEqual(released.save);

  await openGame(page, `/word/?daily=${first}`);
  expect((await savedPlaythrough(page, word, `:daily:${first}`)).deal).toEqual(
    dailySet(first).word,
  );
  await finishWord(page, `:daily:${first}`);
  await expect(page.getByText('Gold medal')).toBeVisible();
  await page.goto('/');
  await expect(page.getByText('1 of 4 done · 4-day streak')).toBeVisible();
  await expect(link(page, 'Today’s Word, gold')).toBeVisible();
});

test('the last of the four leads to the finale, though it is lost @phone-only', async ({
  page,
}) => {
  const day = '2026-12-28';
  await page.clock.install({ time: new Date(`${day}T09:00`) });
  await storeResults(
    page,
    [word, shutTheBox, simon].map((game) => finishedRound(game, game.id, { day })),
  );
  await openGame(page, `/proverb/?daily=${day}`);
  await page.getByRole('button', { name: 'Make your guess NOW' }).click();
  await page.getByRole('button', { name: 'Give up' }).click();
  await expectStatus(page, 'playing');
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expectStatus(page, 'lost');
  await page.clock.fastForward(3000);
  const finale = page.getByRole('dialog', { name: 'Parlour no. 362' });
  await expect(finale.getByRole('listitem').first()).toHaveText(/Proverb.*Gave up.*No medal/);
  await expect(finale).toContainText('1-day streak');
  await expectAccessible(page);

  await page.goto('/daily/');
  await page.setViewportSize({ width: 320, height: 568 });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const share = page.getByRole('button', { name: 'Share results' });
  expect(await share.evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
  await expectFits(page);
});

test('the first screen of a phone offers everything, and the menu the rest @phone-only', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2026-12-28T09:00'));
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('/');
  await expect(link(page, 'Start')).toHaveAttribute('href', '/proverb/?daily=2026-12-28');
  for (const name of [
    'Start',
    'Play Simon',
    'Host a room',
    'Join a room',
    'Make a list',
    'Spell it',
  ])
    await expect(link(page, name)).toBeInViewport({ ratio: 1 });
  await page.getByText('Menu', { exact: true }).click();
  await expect(link(page, 'Statistics')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(link(page, 'Statistics')).toBeHidden();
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

test('a daily says its twist, loads one part of one list, and ends with a line to read', async ({
  page,
}) => {
  const day = THIRD_EDITION;
  const lists = [];
  page.on('request', (request) =>
    lists.push(...(request.url().match(/(words|proverbs)-\d/) ?? []).slice(0, 1)),
  );
  await page.clock.setFixedTime(new Date(`${day}T09:00`));
  await openGame(page, `/word/?daily=${day}`);
  await expect(page.getByText('Difficulty 1 of 7: the plainest clue.')).toBeVisible();
  await finishWord(page, `:daily:${day}`);
  await expect(page.getByText((await loadDailyExplanation('word', day)).explanation)).toBeVisible();
  expect([...new Set(lists)]).toEqual(['words-1']);

  await openGame(page, `/shut-the-box/?daily=${day}`);
  const [first, second, ...rest] = playPerfectly(dailySet(day)['shut-the-box']).filter(
    ({ tiles }) => tiles,
  );
  const flip = async ({ tiles }) => {
    for (const n of tiles) await card(page, n).click();
  };
  await button(page, 'Pencil ahead').click();
  await flip(second);
  await expectAccessible(page);
  await expectFits(page);
  await button(page, 'Done pencilling').click();
  await flip(first);
  await openGame(page, `/shut-the-box/?daily=${day}`);
  await button(page, `Shut ${second.tiles.join('+')}`).click();
  for (const turn of rest) await flip(turn);
  await expect(page.getByText(/^There were \d+ ways to shut this box\.$/)).toBeVisible();
});
