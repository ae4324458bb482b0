import { readFileSync } from 'node:fs';
import { proverb, shutTheBox, simon, word } from '@parlour/core';
import { dailySet } from '@parlour/core/daily';
import { expectAccessible, expectFits } from './support/access.ts';
import { button, copyWith, ownClipboard, placeOf, test } from './support/links.ts';
import * as proverbs from './support/proverb.ts';
import {
  expectStatus,
  openGame,
  openRound,
  readRecord,
  savedPlaythrough,
} from './support/rounds.ts';
import * as box from './support/shut-the-box.ts';
import * as wheel from './support/simon.ts';
import { expect } from './support/test.ts';
import * as words from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

const { challenges } = JSON.parse(
  readFileSync(new URL('../fixtures/links-1.json', import.meta.url), 'utf8'),
);
const fixtureOf = (game) => challenges.find(({ save }) => save.game === game.id);

async function openFinished(page, game) {
  const { deal, actions } = fixtureOf(game).save;
  await openRound(page, game, deal, actions);
}

for (const [game, { finish }] of [
  [proverb, proverbs],
  [word, words],
  [shutTheBox, box],
  [simon, wheel],
]) {
  test(`a friend plays the same deal of ${game.id}, then sees both results`, async ({
    page,
    friend,
  }) => {
    const { deal } = fixtureOf(game).save;
    await ownClipboard(page);
    await openFinished(page, game);
    const message = await copyWith(page, 'Challenge a friend');
    const link = message.split('\n').at(-1);
    const answer = deal.word ?? deal.proverb ?? deal.seed;
    expect(message + atob(link.split('=')[1].slice(0, 120))).not.toContain(answer);

    await friend.setViewportSize({ width: 390, height: 844 });
    await openGame(friend, `${link}).`);
    await expect(friend.getByText('A friend’s challenge')).toBeVisible();
    await expect(friend.getByText('Your friend')).toHaveCount(0);
    expect(await savedPlaythrough(friend, game, placeOf(link))).toMatchObject({
      deal,
      actions: [],
    });

    await finish(friend, placeOf(link));
    await expect(button(friend, 'Compare')).toBeFocused();
    await expect(friend.getByRole('term').filter({ hasText: /^You/ })).toHaveText([
      'You',
      'Your friend',
    ]);
    await expectFits(friend, { whole: true });
    await expect(friend.locator('[data-guarded]')).toHaveCount(0);
    await friend.keyboard.press('Enter');
    const dialog = friend.getByRole('dialog', { name: /win|draw/ });
    await button(dialog, 'Next move').press('Enter');
    await expect(dialog.getByText(/^Move 1 of \d/)).toBeVisible();
    await expectAccessible(friend);
  });
}

test('a named challenge to the daily counts as it, and the result comes back', async ({
  page,
  friend,
  browser,
}) => {
  const day = '2027-01-05';
  const answer = dailySet(day).word.word;
  for (const each of [page, friend]) {
    await each.clock.setFixedTime(`${day}T12:00`);
    await ownClipboard(each);
  }
  await openGame(page, `/word/?daily=${day}`);
  await page.keyboard.type(answer);
  await button(page, 'Add your name').click();
  await page.getByLabel('Your name (optional)').fill('<b>Red</b>');
  const link = (await copyWith(page, 'Send the challenge')).split('\n').at(-1);

  await openGame(friend, link);
  await expect(friend.getByText('A challenge from <b>Red</b>')).toBeVisible();
  await expectStatus(friend, 'playing');
  await friend.keyboard.type(Array.from('zqx').find((letter) => !answer.includes(letter)) + answer);
  await button(friend, 'Compare').click();
  await friend.getByRole('dialog', { name: '<b>Red</b> wins' }).getByRole('textbox').fill('Blue');
  const reply = (await copyWith(friend, 'Send my result back')).split('\n').at(-1);
  await openGame(friend, `/word/?daily=${day}`);
  await expectStatus(friend, 'won');

  await openGame(page, reply);
  const both = page.getByRole('dialog', { name: 'You win' });
  await expect(both.getByRole('term')).toHaveText(['You', 'Blue']);
  await expect(both.getByRole('definition')).toHaveText([
    'Found with no misses',
    'Found with 1 miss',
  ]);

  // As for someone else in the same chat.
  const other = await browser.newPage();
  await other.clock.setFixedTime(`${day}T12:00`);
  await openGame(other, reply);
  await expect(other.getByRole('dialog', { name: 'Have you played this daily?' })).toBeVisible();
  await button(other, 'Play it first').click();
  await expectStatus(other, 'playing');
  await other.close();
});

test('links with no names tell the truth to each sender and to a stranger @phone-only', async ({
  page,
  friend,
  browser,
}) => {
  for (const each of [page, friend]) await ownClipboard(each);
  await words.openWord(page, 'classic', ['fig']);
  await page.keyboard.type('zfig');
  const link = (await copyWith(page, 'Challenge a friend')).split('\n').at(-1);
  await page.goto(link);
  await expect(page.getByText('You have played this one')).toBeVisible();
  await expectStatus(page, 'won');

  await openGame(friend, link);
  await expectStatus(friend, 'playing');
  await friend.keyboard.type('fig');
  await button(friend, 'Compare').click();
  const reply = (await copyWith(friend, 'Send my result back')).split('\n').at(-1);

  const stranger = await browser.newPage();
  for (const [reader, verdict] of [
    [page, 'Your friend wins'],
    [friend, 'You win'],
    [stranger, 'Opponent wins'],
  ]) {
    await reader.goto(reply);
    await expect(reader.getByRole('dialog', { name: verdict })).toBeVisible();
  }
  await stranger.close();
  await page.goto('/stats/');
  await expect(page.getByText('1 round played')).toBeVisible();
});

test('a link disturbs no round, and survives a reload, the skip link and a second link', async ({
  page,
  friend,
}) => {
  await ownClipboard(friend);
  await words.openWord(friend, 'classic', ['fig']);
  await friend.keyboard.type('fig');
  const second = (await copyWith(friend, 'Challenge a friend')).split('\n').at(-1);
  await words.openWord(page, 'classic', ['melon']);
  await page.keyboard.type('m');
  const free = await readRecord(page, 'round:word');

  const { link } = fixtureOf(word);
  await page.goto(`/${link}?utm_source=chat`);
  await expect(page.getByText('A friend’s challenge')).toBeVisible();
  await page.keyboard.type('z');
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.reload();
  await expect(words.key(page, 'z')).toHaveAccessibleName(/not in the word/);

  await page.goto(second);
  await expect(words.key(page, 'z')).toHaveAccessibleName('Z');
  await expectStatus(page, 'playing');
  await page.keyboard.type('zfig');
  await button(page, 'Compare').click();
  await expect(
    page.getByRole('dialog', { name: 'Your friend wins' }).getByRole('definition'),
  ).toHaveText(['Found with 1 miss', 'Found with no misses']);

  await openGame(page, `/${link.replace('#', '?fbclid=Iw3#')}&utm_medium=social`);
  await expect(words.key(page, 'z')).toHaveAccessibleName(/not in the word/);
  expect(await readRecord(page, 'round:word')).toEqual(free);
});

test('a bad link is explained, with a way on', async ({ page }) => {
  const { link } = fixtureOf(word);
  for (const [address, cause] of [
    [link.slice(0, -9), 'cut off'],
    [`${link.slice(0, -9)}000000000`, 'damaged'],
    [link.replace('=1', '=2'), 'newer version'],
    [fixtureOf(simon).link.replace('simon', 'word'), 'another game'],
    ['word/#list=1zzz', 'too long'],
  ]) {
    await page.goto(`/${address}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.getByRole('link', { name: 'Play Word Puzzle' }).click();
  await expectStatus(page, 'playing');
});

test('sharing tries the sheet, then the clipboard, then shows the text', async ({ page }) => {
  await openFinished(page, word);
  const challenge = button(page, 'Challenge a friend');
  const answerWith = (name) =>
    page.evaluate((error) => {
      navigator.clipboard.writeText = () => Promise.reject(new Error((window.triedToCopy = 'yes')));
      navigator.share = async ({ url }) => {
        window.offered = { url, tapped: navigator.userActivation.isActive };
        throw new DOMException('', error);
      };
    }, name);

  await answerWith('AbortError');
  await challenge.click();
  const { url, tapped } = await page.evaluate(() => window.offered);
  expect([url, tapped]).toEqual([expect.stringContaining('/word/#challenge=1'), true]);
  expect(await page.evaluate(() => window.triedToCopy)).toBeUndefined();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await answerWith('NotAllowedError');
  await challenge.press('Enter');
  const text = page.getByRole('dialog', { name: 'Copy by hand' }).getByRole('textbox');
  await expect(text).toBeFocused();
  expect(
    await text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toContain(url);
  expect(await page.evaluate(() => window.triedToCopy)).toBe('yes');
  await expect(page.getByText(/copied/i)).toHaveCount(0);
});
