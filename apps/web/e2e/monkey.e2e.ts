import { playInRooms } from './support/monkey/room.ts';
import { playAlone } from './support/monkey/solo.ts';
import { inLanguage } from './support/monkey/translations.ts';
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
