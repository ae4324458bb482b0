import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { dailyGameIds, THIRD_EDITION } from '@parlour/core/daily';
import { shutTheBox } from '@parlour/core/shut-the-box';
import { simon } from '@parlour/core/simon';
import { LANGUAGES } from '../../../packages/games/src/locales/index.ts';
import { GAME_IDS as GAMES, PAGE_NAMES, pathOf } from '../build/pages.ts';
import { folderOf } from '../src/platform/languages.ts';
import {
  expectStatus,
  openRound,
  readRecord,
  savedPlaythrough,
  storeRecord,
} from './support/rounds.ts';
import { expect, test } from './support/test.ts';

const PAGES = PAGE_NAMES.flatMap((name) => pathOf(name) ?? []);
const IDLE_BUDGET_BYTES = 135_000;

const built = (path) => readFileSync(`dist${path.replace(/\/$/, '/index.html')}`);

/** Opens a page with its scripts held back, until the function that it returns is called. */
async function openBeforeStartUp(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.getByRole('contentinfo').waitFor();
  return release;
}

const scriptsOf = (path) => String(built(path)).match(/\/assets\/[^"]+\.js/g);
const sizeOf = (paths) => [...paths].reduce((sum, path) => sum + gzipSync(built(path)).length, 0);

/** Presses the board's buttons in turn until one of them is a move, whatever the game. */
async function makeMove(page, game) {
  const moves = async () => (await readRecord(page, `round:${game}`)).save.actions.length;
  const buttons = page.locator(
    '[data-game] button:enabled:not(.game-head *, [aria-disabled=true])',
  );
  for (const button of await buttons.all()) {
    await button.click();
    if ((await moves()) > 0) break;
  }
  expect(await moves()).toBeGreaterThan(0);
}

for (const game of GAMES) {
  test(`${game} takes a move with only the scripts that its page names`, async ({ page }) => {
    const scripts = scriptsOf(`/${game}/`);
    // Whatever the page does not name is withheld, so it cannot be needed.
    await page.route(/\.(js|css)$/, (route) =>
      scripts.includes(new URL(route.request().url()).pathname) ? route.continue() : route.abort(),
    );
    await page.goto(`/${game}/`);
    await expectStatus(page, 'playing');
    await makeMove(page, game);
  });

  test(`${game} stays within the size budget once idle, in every language`, async ({
    browser,
    baseURL,
  }) => {
    for (const folder of Object.keys(LANGUAGES).map(folderOf)) {
      const path = `/${folder}${game}/`;
      const isDaily = dailyGameIds.some((id) => id === game);
      for (const address of isDaily ? [path, `${path}?daily=${THIRD_EDITION}`] : [path]) {
        const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
        await page.clock.setFixedTime(`${THIRD_EDITION}T12:00`);
        const fetched = new Set([path]);
        page.on('request', (request) => {
          const { pathname } = new URL(request.url());
          if (/\.(js|css)$/.test(pathname)) fetched.add(pathname);
        });
        // The last thing that a page fetches by itself is the code that keeps it for offline play.
        const last = page.waitForResponse(/\/after-start-[\w-]+\.js$/);
        await page.goto(address);
        await last;
        await expectStatus(page, 'playing');
        await page.waitForLoadState('networkidle');
        await page.close();
        expect(sizeOf(fetched), address).toBeLessThanOrEqual(IDLE_BUDGET_BYTES);
      }
    }
  });
}

test('each page has its own title, description and preview, and a strict policy', () => {
  const documents = PAGES.map((path) => String(built(`/${path}`)));
  for (const tag of [
    /<title>(.+?)</,
    /name="description" content="(.+?)"/,
    /property="og:title" content="(.+?)"/,
  ]) {
    expect(new Set(documents.map((html) => tag.exec(html)[1])).size).toBe(PAGES.length);
  }
  for (const html of documents) {
    expect(html).toMatch(/content="default-src 'self'; script-src 'self'( 'sha256-[^' ]+')+;/);
    expect(html).toMatch(/property="og:image" content="\/preview.png"/);
  }
});

test('the footer leads to the notices of what is bundled', () => {
  expect(String(built('/'))).toContain('href="/licenses.txt"');
  const notices = String(built('/licenses.txt'));
  for (const name of [
    'react-dom',
    'lucide-react',
    'socket.io-client',
    'numfmt',
    '@fontsource/fraunces',
  ])
    expect(notices).toContain(`\n## ${name} `);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});

test('every page’s footer leads to the licences and to privacy', () => {
  for (const path of PAGES) {
    const [footer] = /<footer id="footer".*<\/footer>/s.exec(String(built(`/${path}`)));
    expect(footer, path).toMatch(/href="\/privacy\/".*href="\/licenses\.txt"/s);
  }
});

test('each page paints, in the saved theme, from its HTML alone @phone', async ({ page }) => {
  await storeRecord(page, 'settings', { theme: 'light' });
  await page.route('**/assets/**', (route) => route.abort());
  for (const path of PAGES) {
    await page.goto(`/${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 240, 227)');
    const idle = '[data-early], [aria-disabled=true], [inert] *';
    await expect(
      page.locator(`:is(button, input, select, textarea):enabled:not(${idle})`),
    ).toHaveCount(0);
  }
});

test('taps on Roll Dice before start-up are acknowledged, and roll once @phone', async ({
  page,
}) => {
  const startUp = await openBeforeStartUp(page, '/shut-the-box/');
  const roll = page.getByRole('button', { name: 'Roll Dice' });
  await roll.click({ clickCount: 2 });
  await expect(roll).toHaveAttribute('data-pending');
  startUp();
  await expect(page.getByRole('img', { name: /^Die: \d/ })).toHaveCount(2);
  await expect(roll).not.toHaveAttribute('data-pending');
  expect((await savedPlaythrough(page, shutTheBox)).actions).toMatchObject([{ type: 'roll' }]);
});

test('the font waits for the scripts on a first visit, and comes first after that', async ({
  page,
}) => {
  const hasFont = () =>
    page.evaluate(() => [...document.fonts].some(({ status }) => status !== 'unloaded'));
  const startUp = await openBeforeStartUp(page, '/word/');
  expect(await hasFont()).toBe(false);
  startUp();
  await expectStatus(page, 'playing');
  await expect.poll(hasFont).toBe(true);

  await openBeforeStartUp(page, '/simon/');
  await expect.poll(hasFont).toBe(true);
});

test('a tap on Start before start-up starts Simon', async ({ page }) => {
  const startUp = await openBeforeStartUp(page, '/simon/');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  startUp();
  await expect(page.getByRole('button', { name: 'Your turn' })).toBeVisible();
  expect((await savedPlaythrough(page, simon)).actions).toEqual([
    { type: 'next' },
    { type: 'shown' },
  ]);
});

test('an early tap is dropped when a saved round makes it meaningless', async ({ page }) => {
  const deal = simon.deal('seed');
  const [{ pad }] = simon.view(simon.reduce(simon.start(deal), { type: 'next' })).cues;
  const actions = [{ type: 'next' }, { type: 'shown' }, { type: 'press', pad }];
  await openRound(page, simon, deal, actions);
  const startUp = await openBeforeStartUp(page, '/simon/');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  startUp();
  await expectStatus(page, 'playing');
  await expect(page.getByRole('button', { name: 'Continue', exact: true })).toBeVisible();
  expect((await savedPlaythrough(page, simon)).actions).toEqual(actions);
});
