import { blindMoves, chanceOf, click, inspect, isNavigation } from './moves.ts';
import { inLanguage } from './translations.ts';

const TEXTS = ['oar', 'keel', 'Red', 'Sam Lee', 'Lee, Sam = Blue', '1', '2999-01-01'];

/** Runs in the page: the middle of one of the links that stay on it, chosen by `n`. */
function pointAtLink(n) {
  const links = [...document.querySelectorAll('main a[href]')].filter(
    (link) => link.pathname === location.pathname && link.checkVisibility(),
  );
  return window.middleOf(links[n % links.length]);
}

/**
 * Lets a seeded monkey loose on pages that are no game, while the server comes and goes. `paths` are
 * its ways in, each taken in any language. `restore` makes again whatever it may have deleted, and
 * gives the paths for the next stretch.
 */
export async function roam(page, { seed, steps, paths, restore }) {
  const chance = chanceOf(seed);
  const { below, pick } = chance;
  const arrive = () => page.goto(inLanguage(below(4), pick(paths)));
  const reconnect = () => page.unroute('**/api/**');
  const moves = [
    ...blindMoves(chance),
    [20, async () => click(page, await page.evaluate(pointAtLink, below(1000)))],
    [24, () => page.keyboard.insertText(pick(TEXTS)).then(() => page.keyboard.press('Enter'))],
    [10, arrive],
    [2, () => page.route('**/api/**', (route) => route.abort())],
    [6, reconnect],
  ];
  const isLost = () =>
    !paths.some((path) => new URL(page.url()).pathname.endsWith(`/${path.split(/[?#]/)[0]}`));

  async function take(move) {
    try {
      await move(page);
      if (isLost()) await arrive();
      await page.locator('main').waitFor();
      const { problem } = await inspect(page);
      if (problem !== undefined) throw new Error(`The page gave up: ${problem}`);
    } catch (error) {
      if (!isNavigation(error)) throw error;
      await page.waitForLoadState();
      await take(arrive);
    }
  }

  await take(arrive);
  for (let step = 1; step <= steps; step++) {
    await take(chance.weighted(moves));
    if (step % 1000 === 0) console.log(`${seed}: ${step} steps`);
    if (!restore || step % 500 !== 0 || step === steps) continue;
    await reconnect();
    paths = await restore();
    await take(arrive);
  }
  await reconnect();
}
