import { pick, draw } from '@parlour/core';
import { expect } from '@playwright/test';
import { hurryTimers } from './hurry-timers.js';
import { nextControl } from './next-control.js';
import { hideTab } from './simon.ts';

/** Playwright's own clock replays every jump on each page load, which a long run cannot afford. */
const HASTE = 20;
const KEYS = 'Enter Enter Space Tab Shift+Tab Escape ArrowLeft ArrowRight ArrowDown Backspace'
  .concat(' 1 2 3 4 5 6 7 8 9 0 - = a e i o q r s t w g y b ?')
  .split(' ');

/** Runs in the page: the middle of one of the controls in sight, chosen by `n`. */
function pointAtAny(n) {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const controls = [...scope.querySelectorAll('button, label, textarea, select, summary')].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }),
  );
  // Letters and cells outnumber the rest, which would hardly ever be tried.
  const few = controls.filter((control) => !control.closest('table, .pl-keys'));
  const from = n % 2 === 0 ? few : controls;
  return window.middleOf(from[(n >> 1) % from.length]);
}

function addHelpers(findNext) {
  window.middleOf = (control) => {
    if (!control) return null;
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  window.pointAtNext = () => window.middleOf(findNext());

  // Every round that a page saves as finished must turn up as a result.
  const setItem = Reflect.get(Storage.prototype, 'setItem');
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    const round = /^parlour:round:[^/]+$/.test(key) && JSON.parse(text).data;
    if (round && round.status !== 'playing' && round.origin.kind !== 'practice') {
      setItem.call(this, `monkey:${round.id}`, round.status);
    }
  };
}

/** Lets a seeded monkey loose. `address(n)` gives it somewhere to play, on arrival and when done. */
export async function unleash(context, { seed, steps, address }) {
  await context.addInitScript(`(${String(addHelpers)})(${String(nextControl)})`);
  await context.addInitScript(hurryTimers, HASTE);
  let draws = 0;
  const below = (size) => draw(seed, draws++, size);
  let page = await context.newPage();
  let other;

  const ready = () => page.locator('[data-game][data-status]').waitFor();
  const status = () => page.locator('[data-game]').getAttribute('data-status');
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms / HASTE));
  const click = (point, clickCount = 1) => point && page.mouse.click(...point, { clickCount });
  const arrive = () => page.goto(address(below(500)));

  async function moveOn() {
    const point = await page.evaluate(() => window.pointAtNext());
    if (point) await click(point);
    else if ((await status()) === 'playing') await wait(500);
    else await arrive();
  }

  async function switchTab() {
    await hideTab(page);
    if (!other) await (other = await context.newPage()).goto(page.url());
    [page, other] = [other, page];
    await page.bringToFront();
    await hideTab(page, false);
  }

  const moves = [
    [60, async () => click(await page.evaluate(pointAtAny, below(1000)))],
    [16, async () => click(await page.evaluate(pointAtAny, below(1000)), 2)],
    [66, () => page.keyboard.press(pick(seed, draws++, KEYS))],
    [40, moveOn],
    [12, () => wait(below(3000))],
    [2, () => hideTab(page).then(() => hideTab(page, false))],
    [2, switchTab],
    [1, () => page.reload()],
    [1, () => page.goto('/settings/').then(() => page.goBack())],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  /** A key can follow a link, and a button can lead to practice: either may be on its way. */
  async function take(move) {
    try {
      await move();
      const where = await page.evaluate(() => ({
        crashed: document.querySelector('.trouble')?.textContent,
        isGame: document.querySelector('[data-game]') !== null,
        isReady: document.querySelector('[data-game][data-status]') !== null,
        isParsed: document.readyState !== 'loading',
      }));
      expect(where.crashed).toBeUndefined();
      if (where.isParsed && !where.isGame) await arrive();
      if (!where.isReady) await ready();
    } catch (error) {
      if (
        !/context was destroyed|interrupted by another|ERR_ABORTED|Not attached/.test(error.message)
      )
        throw error;
      await page.waitForLoadState();
      await take(arrive);
    }
  }

  await take(arrive);
  for (let step = 1; step <= steps; step++) {
    // Drawing the animations is most of the cost, so a long run has them for one stretch in five.
    if (step % 125 === 0) {
      const reducedMotion = step % 625 === 0 ? 'no-preference' : 'reduce';
      for (const tab of context.pages()) await tab.emulateMedia({ reducedMotion });
    }
    await take(pick(seed, draws++, moves));
    if (step % 1000 === 0) console.log(`${seed}: ${step} steps`);
    if (step % 250 !== 0 && step !== steps) continue;
    for (let tries = 0; (await status()) === 'playing'; tries++) {
      expect(tries, `a way to the end of the round after step ${step}`).toBeLessThan(1000);
      await take(moveOn);
    }
  }
  await other?.close();
  return page;
}
