import { proverbPacks } from '@parlour/core/proverb/packs';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { serve } from '../../../tests/support/serve.js';
import { expectAccessible, expectFits, listen } from './support/access.ts';
import {
  announcements,
  button,
  cardsFor,
  device,
  expectPhase,
  game,
  join,
  openRoom,
  setRounds,
  tabTo,
} from './support/rooms.ts';
import { makeList } from './support/links.ts';
import { hostSite } from './support/site.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const MARKUP = '<b>Cy</b> & co';
const tried = (page, letter) => page.getByRole('button', { name: new RegExp(`^${letter},`) });

/** Each of these plays its round by keys, from what it hears. */
const byEar = {
  async proverb(page, hear) {
    await hear(/Round 1 of 4: Proverb Puzzle\. A new proverb of \d+ words/);
    await tabTo(page, 'Make your guess NOW');
    await page.keyboard.press('Enter');
    await tabTo(page, 'Give up');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Keep playing' })).toBeFocused();
    await tabTo(page, 'Give up');
    await page.keyboard.press('Enter');
    await hear(/Not solved\. 0 points\. Waiting for the others/);
  },
  async word(page, hear) {
    await hear(/Round 2 of 4: Word Puzzle\. New word/);
    for (const letter of 'qzxjvkwfybgmp') {
      await page.keyboard.press(letter);
      if (/Waiting for the others/.test((await hear(/.+/))[0])) return;
    }
  },
  async box(page, hear) {
    await hear(/Round 3 of 4: Shut the Box\./);
    let open = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    while (open.length > 0) {
      await page.keyboard.press('Enter');
      const [said, total] = await hear(/You rolled.*?(\d+)\..*/);
      if (said.includes('the game is over')) return;
      const cards = cardsFor(Number(total), open);
      for (const key of [...cards.map(String), 'Enter']) await page.keyboard.press(key);
      await hear(/You shut/);
      open = open.filter((card) => !cards.includes(card));
    }
  },
  async simon(page, hear) {
    await hear(/Round 4 of 4: Simon\./);
    await tabTo(page, 'Read out');
    await page.keyboard.press('Space');
    await page.keyboard.press('x');
    const [, pad] = await hear(/(Green|Red|Yellow|Blue), 1 of 1\. Your turn/i);
    await expect(game(page)).toContainText('Your turn: repeat');
    await page.keyboard.press(pad[0].toLowerCase());
    await hear(/level 1 complete/);
  },
};

test('an evening of every game, with one player on keys and ears, and one on polling', async ({
  page: host,
  browser,
  pageErrors,
}) => {
  test.setTimeout(180_000);
  await host.goto('/');
  await host.getByRole('link', { name: 'Host a room' }).click();
  await expectAccessible(host);
  await button(host, 'Change').click();
  await host.getByRole('radio', { name: 'Together' }).check();
  await setRounds(host, { 'Proverb Puzzle': 1, 'Word Puzzle': 1, 'Shut the Box': 1 });
  await expectAccessible(host);
  const code = await openRoom(host);
  await expect(host.getByText('Only this computer can join so far.')).toBeVisible();

  const [ann, bob, cy] = await Promise.all([1, 2, 3].map(() => device(browser, pageErrors)));
  let hear;
  await test.step('joining', async () => {
    await ann.goto('/join/');
    await expect(ann.getByLabel('Room code')).toBeFocused();
    hear = announcements(await listen(ann));
    await ann.keyboard.type(code.toLowerCase());
    await tabTo(ann, 'Your name');
    await ann.keyboard.type('Ann\n');
    await hear(/You’re in, Ann!/);

    await bob.routeWebSocket(/api\/socket/, (socket) => socket.close());
    await join(bob, code, 'Bob');

    await cy.goto(`/join/?code=${code}`);
    await cy.getByLabel('Your name').fill('bob');
    await button(cy, 'Join').click();
    await expect(cy.getByRole('alert')).toContainText('already has that name');
    await expectAccessible(cy);
    await join(cy, code, MARKUP);
    await expect(host.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
      'Ann',
      'Bob',
      MARKUP,
    ]);
    await expectAccessible(host);
    await button(host, 'Start').click();
  });

  await test.step('a proverb, which nobody sees early', async () => {
    await byEar.proverb(ann, hear);
    await expect(host.getByText('1 of 3 finished.')).toBeVisible();
    await expectAccessible(ann);
    await expectAccessible(host);
    const early = (await ann.content()) + (await host.content());

    await bob
      .getByRole('button', { name: /^Hidden letter/ })
      .first()
      .click();
    await button(bob, 'Make your guess NOW').click();
    await bob.getByLabel('Your guess').fill('half a tho');
    await bob.reload();
    await expect(bob.getByLabel('Your guess')).toHaveValue('half a tho');
    await expectAccessible(bob);

    await button(host, 'Pause').click();
    await expect(bob.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await button(host, 'Resume').click();
    await expect(bob.getByLabel('Your guess')).toHaveValue('half a tho');
    await button(host, 'End round').click();
    await expectPhase(host, 'reveal');
    const answer = await host.getByRole('heading', { level: 1 }).textContent();
    const { meaning } = proverbPacks
      .flatMap(({ proverbs }) => proverbs)
      .find(({ text }) => text === answer);
    await expect(host.getByText(meaning, { exact: true })).toBeVisible();
    expect((await hear(/The answer was: .*/))[0]).toContain(answer);
    expect(early).not.toContain(answer);
    await expectAccessible(host);
    await expectAccessible(cy);
    await button(host, 'Next round').click();
  });

  await test.step('a word, over a line that drops', async () => {
    await byEar.word(ann, hear);
    await expect(button(bob, 'E')).toBeVisible();
    await bob.context().setOffline(true);
    await button(bob, 'E').click();
    await expect(bob.getByText('Reconnecting…').first()).toBeVisible();
    await expect(bob.getByText('Waiting to send your move…')).toBeVisible();
    await bob.context().setOffline(false);
    await expect(tried(bob, 'E')).toBeVisible();
    await button(host, 'End round').click();
    await button(host, 'Next round').click();
  });

  await test.step('a box, with the same dice for all', async () => {
    await byEar.box(ann, hear);
    const firstRoll = async (page) => {
      await button(page, 'Roll Dice').click();
      return page
        .getByText(/^Flip cards that add up to/)
        .first()
        .textContent();
    };
    expect(await firstRoll(bob)).toBe(await firstRoll(cy));
    await button(host, 'End round').click();
    await expect(host.getByRole('heading', { name: 'Ann played these dice best' })).toBeVisible();
    await expectAccessible(host);
    await button(host, 'Next round').click();
  });

  await test.step('Simon, and the podium', async () => {
    await byEar.simon(ann, hear);
    await host.goto('/host/');
    await button(host, 'End round').click();
    await hear(/You earned 7 points\. You are 1st of 3/);
    await button(host, 'Show the podium').click();
    await hear(/Ann wins!/);
    await expectAccessible(host);
    await expectAccessible(bob);
    await expectFits(cy);
    await bob.goto('/join/');
    await expect(bob.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
    await button(host, 'Play again').click();
    await expect(game(bob)).toHaveAttribute('data-game', 'proverb');
  });

  await test.step("a finished round is in the player's own statistics, once", async () => {
    await ann.reload();
    await expectPhase(ann, 'playing');
    await ann.goto('/stats/?game=shut-the-box');
    await expect(ann.locator('.history-tag', { hasText: 'Room' })).toHaveCount(1);
  });

  await test.step('the host renames, removes and deletes', async () => {
    await button(host, 'Room options').click();
    await button(host, 'Rename Bob').click();
    await host.getByLabel('New name').fill('Robert');
    await button(host, 'Rename').click();
    await button(host, `Remove ${MARKUP}`).click();
    await button(host, 'Remove').click();
    await expect(cy.getByRole('alert')).toHaveText('The host has removed you from the room.');
    await expect(button(host, 'Rename Robert')).toBeVisible();
    await button(host, `Let back in: ${MARKUP}`).click();
    await expectPhase(cy, 'playing');
    await expectAccessible(host);
    await button(host, 'Delete room').click();
    await host
      .getByRole('dialog', { name: 'Delete the room?' })
      .getByRole('button', { name: 'Delete room' })
      .click();
    await expect(bob.getByRole('heading', { name: 'This room has closed' })).toBeVisible();
  });
  await Promise.all([ann, bob, cy].map((page) => page.context().close()));
});

test('a host who plays from a phone keeps their round when the server is killed @phone-only', async ({
  page,
}) => {
  const data = mkdtempSync(joinPath(tmpdir(), 'parlour-rooms-'));
  const flags = ['--data', data, '--public-url', 'https://games.example.org/'];
  let server = await serve('bin/parlour.js', flags);
  try {
    await page.goto(`${server.url}host/?game=word`);
    await page.getByLabel('Mode').selectOption('Relaxed');
    await expectFits(page);
    await openRoom(page);
    await expect(page.getByText('games.example.org/join')).toBeVisible();
    await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
    await button(page, 'Play too').click();
    await page.getByLabel('Your name').fill('Dee');
    await button(page, 'Join').click();
    await button(page, 'Start').click();
    await button(page, 'Q').click();
    await expect(tried(page, 'Q')).toBeVisible();

    server.stop('SIGKILL');
    await expect(page.locator('[data-connection]')).toHaveText('Reconnecting…');
    await button(page, 'Z').click();
    server = await serve('bin/parlour.js', [...flags, '--port', new URL(server.url).port]);
    await expect(tried(page, 'Z')).toBeVisible({ timeout: 15_000 });
    await expect(tried(page, 'Q')).toBeVisible();
    await expect(page.locator('[data-connection]')).toHaveText('Connected');

    await button(page, 'Room options').click();
    await button(page, 'End round').click();
    await expect(button(page, 'Next round')).toBeInViewport();
    await expectFits(page);
  } finally {
    server.stop('SIGKILL');
    rmSync(data, { recursive: true, force: true });
  }
});

test("a spelling list, at three pupils' own pace on one device, fills the teacher's report", async ({
  page: teacher,
  browser,
  pageErrors,
}) => {
  await makeList(teacher, 'Week 1', 'accident = A mishap\nbelieve = Think true');
  await teacher.getByRole('dialog').getByRole('link', { name: 'Open a room' }).click();
  await expect(teacher.getByText('2 words')).toBeVisible();
  await teacher
    .getByRole('group', { name: 'Spell it' })
    .getByLabel('Mode')
    .selectOption('Clue only');
  const code = await openRoom(teacher);
  await button(teacher, 'Start').click();

  const pupil = await device(browser, pageErrors);
  const row = (name) => teacher.getByRole('row', { name: new RegExp(`^${name}`) });
  async function spell(clue, typed) {
    await expect(game(pupil)).toContainText(clue);
    await pupil.getByLabel('Your spelling').fill(typed);
    await button(pupil, 'Check').click();
    if (!['accident', 'believe'].includes(typed)) await button(pupil, 'Next word').click();
  }
  async function handOver() {
    await button(pupil, 'Next player').click();
    await pupil
      .getByRole('dialog', { name: /^Clear this device/ })
      .getByRole('button', { name: 'Next player' })
      .click();
    await expect(pupil.getByLabel('Your name')).toHaveValue('');
  }

  await join(pupil, code, 'Ada');
  await spell('A mishap', 'accident');
  await spell('Think true', 'beleive');
  await expect(teacher.locator('main')).not.toContainText('accident');
  await teacher.getByRole('switch', { name: /^Show the report/ }).click();
  await expect(teacher.locator('[data-room-code]')).toBeHidden();
  await expect(row('Ada')).toContainText('beleive');
  await spell('Think true', 'believe');
  await button(pupil, 'Finish').click();
  await expect(pupil.getByText('You earned 75 of 100 points.').first()).toBeVisible();
  await expectAccessible(pupil);
  await handOver();

  for (const [name, first] of [
    ['Ben', 'acident'],
    ['Cy', 'accident'],
  ]) {
    await join(pupil, code, name);
    await spell('A mishap', first);
    await spell('Think true', 'beleive');
    await button(pupil, 'Room options').click();
    await handOver();
  }
  await expect(row('Missed by').getByRole('cell')).toHaveText(['1', '3']);
  await expect(teacher.locator('.report-score')).toHaveText(['1 of 2', '0 of 2', '1 of 2']);
  await expectAccessible(teacher);
  await button(teacher, 'Make a list of the missed words').click();
  await expect(teacher.getByText(/is saved, with 2 words/).first()).toBeVisible();

  await teacher.goto('/report/');
  await teacher.getByRole('link', { name: /^Week 1/ }).click();
  await join(pupil, code, 'Di');
  await spell('A mishap', 'axident');
  await expect(row('Di')).toContainText('axident', { timeout: 10_000 });
  await pupil.context().close();
});

test('a page of another release updates itself, once, and keeps its room', async ({ page }) => {
  await page.goto('/host/');
  const code = await openRoom(page);
  let loads = 0;
  page.on('load', () => loads++);
  await page.route('**/api/rooms', (route) =>
    route.fulfill({ json: { protocol: 99, problem: null } }),
  );
  await page.goto(page.url(), { waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  await expect(page.getByRole('heading', { name: 'Time to update' })).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(page.locator('[data-room-code]')).toHaveText(code);
  expect(loads).toBeLessThanOrEqual(3);
});

test('on a static host, the room pages say what is needed', async ({ page }) => {
  const site = await hostSite('dist');
  for (const path of ['host/', 'join/?code=BCDFG']) {
    await page.goto(`${site.origin}/${path}`);
    await expect(page.getByRole('alert')).toContainText('rooms also need Parlour’s own server');
  }
  await expectAccessible(page);
  site.stop();
});

test('no other page connects to the room server or loads its client', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const isOfRooms = (path) =>
    path.startsWith('/api/') ||
    (path.endsWith('.js') && readFileSync(`dist${path}`, 'utf8').includes('api/socket'));
  for (const path of ['/', '/word/', '/create/', '/stats/'])
    await page.goto(path, { waitUntil: 'networkidle' });
  expect(asked.filter(isOfRooms)).toEqual([]);
  await page.goto('/join/');
  await expect.poll(() => asked.filter(isOfRooms)).toHaveLength(2);
});
