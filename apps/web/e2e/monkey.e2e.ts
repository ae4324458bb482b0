import { progressOf } from '@parlour/core/class';
import { startClass } from './support/class.ts';
import { button } from './support/links.ts';
import { prepare } from './support/monkey/moves.ts';
import { roam } from './support/monkey/roam.ts';
import { playInRooms } from './support/monkey/room.ts';
import { playAlone } from './support/monkey/solo.ts';
import { inLanguage } from './support/monkey/translations.ts';
import { inDatabase } from './support/results.ts';
import { device } from './support/rooms.ts';
import { expect, test } from './support/test.ts';

const stepsToTake = () =>
  Number(process.env.PARLOUR_MONKEY_STEPS ?? test.info().project.metadata.steps ?? 60);
const SEED = process.env.PARLOUR_MONKEY_SEED ?? 'monkey';
const GAMES = ['proverb', 'word', 'shut-the-box', 'simon'];

// Dates in the machine's own zone, as the browser has them: Swedish writes them as YYYY-MM-DD.
const dayBefore = (days) => new Date(Date.now() - days * 86_400_000).toLocaleDateString('sv');
// Each place starts in another language, so that a short run has all four.
const PLACES = {
  ...Object.fromEntries(
    [...GAMES, 'spell'].map((game, at) => [game, (n) => inLanguage(n + at + 1, `${game}/`)]),
  ),
  'the daily': (n) =>
    inLanguage((n >> 2) + 3, `${GAMES[n % 4]}/?daily=${dayBefore(n % 3 === 0 ? 0 : n % 300)}`),
};

/** Runs in the page: how each round ended, as the game saved it and as the results have it. */
async function endings() {
  const answer = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open('parlour'));
  const results = await answer(database.transaction('summaries').objectStore('summaries').getAll());
  database.close();
  const played = Object.entries(localStorage).filter(([key]) => key.startsWith('monkey:'));
  return {
    played: played.map(([key, status]) => `${key.slice('monkey:'.length)} ${status}`),
    results,
  };
}

test.use({ viewport: { width: 390, height: 700 } });

for (const [place, address] of Object.entries(PLACES)) {
  test(`a monkey breaks nothing in ${place}, and each result is kept once`, async ({ context }) => {
    const steps = stepsToTake();
    test.setTimeout(60_000 + steps * 1000);
    // Outside a step, Playwright searches all of a test's earlier calls at each new one.
    const page = await test.step('the monkey plays', () =>
      playAlone(context, { seed: `${SEED} ${place}`, steps, address }));

    await page.goto('/stats/');
    await page.getByRole('heading', { name: 'History' }).waitFor();
    const { played, results } = await page.evaluate(endings);
    const kept = results.map(({ id, status }) => `${id} ${status}`);
    expect(kept.length).toBeGreaterThan(0);
    expect(new Set(kept)).toEqual(new Set(played));
    const dailies = results.filter(({ day }) => day).map(({ game, day }) => `${game} ${day}`);
    expect(dailies).toEqual([...new Set(dailies)]);
  });
}

for (const isOnOneBoard of [false, true]) {
  const place = isOnOneBoard ? 'rooms on one board' : 'rooms';
  test(`a monkey breaks nothing in ${place}, and each device agrees with the server`, async ({
    browser,
    pageErrors,
  }) => {
    const steps = stepsToTake();
    test.setTimeout(60_000 + steps * 2000);
    const results = await test.step('the monkey plays', () =>
      playInRooms(browser, pageErrors, { seed: `${SEED} ${place}`, steps, isOnOneBoard }));
    expect(results.length).toBeGreaterThan(0);
  });
}

/** Each makes what the monkey needs, on `page` and on an `other` device, and gives the ways in. */
const GROUPS = {
  async 'a class'(page) {
    await startClass(page);
    const { search } = new URL(page.url());
    const work = await page.getByRole('link', { name: 'Week 1' }).first().getAttribute('href');
    return [`class/${search}`, `class/${search}&view=pupils`, work.slice(1)];
  },
  async 'a table'(page, other) {
    await page.goto('/table/?table=new');
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Start a table').click();
    const { hash } = new URL(await page.locator('[data-invite]').getAttribute('data-invite'));
    await other.goto(`/table/${hash}`);
    await other.getByLabel('Your name').fill('Bo');
    await button(other, 'Join').click();
    await button(other, 'Table options').waitFor();
    return [`table/${hash}`, `table/${new URL(page.url()).search}`];
  },
  async 'linked devices'(page, other) {
    await other.goto('/settings/');
    await button(other, 'Link another device').click();
    const link = await other.locator('[data-device-link]').getAttribute('data-device-link');
    const path = `link/${new URL(link).hash}`;
    await page.goto(`/${path}`);
    await button(page, 'Link this device').click();
    await page.getByText('This device is linked.').waitFor();
    return [path, 'link/', 'settings/'];
  },
};

const reachesOf = (tries) =>
  tries.map(({ pupil, attempt }) => `${pupil} ${attempt.id} ${progressOf(attempt)}`);

test.describe(() => {
  test.use({ reducedMotion: 'reduce' });

  for (const [place, setUp] of Object.entries(GROUPS)) {
    test(`a monkey breaks nothing in ${place}`, async ({ page, context, browser, pageErrors }) => {
      const steps = stepsToTake();
      test.setTimeout(90_000 + steps * 1000);
      async function restore() {
        // The monkey may have chosen another language.
        if (page.url() !== 'about:blank')
          await page.evaluate(() => localStorage.removeItem('parlour:settings'));
        const other = await device(browser, pageErrors);
        const paths = await setUp(page, other);
        await other.context().close();
        return paths;
      }
      await prepare(context, 1);
      const paths = await restore();
      await test.step('the monkey plays', () =>
        roam(page, { seed: `${SEED} ${place}`, steps, paths, restore }));
      expect(pageErrors).toEqual([]);
    });
  }

  test('a monkey on a shared tablet loses no pupil’s work, and credits none to another', async ({
    page: tablet,
    context,
    browser,
    pageErrors,
  }) => {
    const steps = stepsToTake();
    test.setTimeout(90_000 + steps * 1000);
    const teacher = await device(browser, pageErrors);
    const paths = (await startClass(teacher)).map((card) => `pupil/${card}`);
    await prepare(context, 1);
    // So that there is work to look for, however short the run.
    await tablet.goto(`/${paths[0]}`);
    await button(tablet, 'Start').click();
    await tablet.getByLabel('Your spelling').fill('ore');
    await tablet.keyboard.press('Enter');
    await button(tablet, 'Next word').waitFor();
    await test.step('the monkey plays', () =>
      roam(tablet, { seed: `${SEED} pupils`, steps, paths }));

    await tablet.goto('/');
    const dataOf = async (page, store, wanted) =>
      (await inDatabase(page, store)).flatMap(({ kind, data }) => (kind === wanted ? data : []));
    const onTablet = () => dataOf(tablet, 'device', 'class/work');
    await expect
      .poll(async () => (await onTablet()).filter(({ card }) => card), { timeout: 20_000 })
      .toEqual([]);
    const done = (await onTablet())
      .filter(({ attempt }) => progressOf(attempt) > 0)
      .sort((a, b) => a.attempt.startedAt - b.attempt.startedAt)
      .map(({ id, attempt }) => ({ pupil: id.split('/')[1], attempt }));
    // The server drops some tries between a pupil's first and their latest.
    const ends = [...new Set(done.map(({ pupil }) => pupil))].flatMap((id) => {
      const own = done.filter(({ pupil }) => pupil === id);
      return [own[0], own.at(-1)];
    });
    const received = async () =>
      (await dataOf(teacher, 'items', 'class/moves')).map(({ id, attempt }) => ({
        pupil: id.split('/')[1],
        attempt,
      }));
    await teacher.reload();
    await expect
      .poll(async () => reachesOf(await received()), { timeout: 20_000 })
      .toEqual(expect.arrayContaining(reachesOf(ends)));
    expect(reachesOf(done)).toEqual(expect.arrayContaining(reachesOf(await received())));
    expect(ends.length).toBeGreaterThan(0);
    await teacher.context().close();
  });
});
