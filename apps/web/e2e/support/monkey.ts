import { pick, draw } from '@parlour/core';
import { hurryTimers } from './hurry-timers.js';
import { nextControl } from './next-control.js';
import { hideTab } from './simon.ts';

/** Playwright's own clock replays every jump on each page load, which a long run cannot afford. */
const HASTE = 20;
const PATIENCE_MS = 20_000;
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

/** Runs in the page. */
function whereAmI() {
  return {
    crashed: document.querySelector('.error-page')?.textContent,
    status: document.querySelector('[data-game]')?.dataset.status,
    isGame: document.querySelector('[data-game]') !== null,
    isParsed: document.readyState !== 'loading',
  };
}

function addHelpers(findNext) {
  window.middleOf = (control) => {
    if (!control) return null;
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  window.pointAtNext = () => window.middleOf(findNext());

  // Nobody looks at the pixels, and drawing them is a third of the cost. Layout is unaffected.
  const unseen = new CSSStyleSheet();
  unseen.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [unseen];

  // Every round that a page saves as under way and then as finished must turn up as a result. One
  // that is finished from the first is an old daily, laid out again to be looked at.
  const setItem = Reflect.get(Storage.prototype, 'setItem');
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    const round = /^parlour:round:[^/]+$/.test(key) && JSON.parse(text).data;
    if (!round || round.origin.kind === 'practice') return;
    const isOver = round.status !== 'playing';
    if (!isOver) setItem.call(this, `monkey-began:${round.id}`, '');
    else if (`monkey-began:${round.id}` in this)
      setItem.call(this, `monkey:${round.id}`, round.status);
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
  let reducedMotion = 'no-preference';

  const ask = (question, given) => page.evaluate(question, given);
  const click = (point, clickCount = 1) => point && page.mouse.click(...point, { clickCount });
  const status = async () => (await ask(whereAmI)).status;
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms / HASTE));
  const arrive = () => page.goto(address(below(500)));

  async function moveOn() {
    const point = await ask(() => window.pointAtNext());
    if (point) await click(point);
    else if ((await status()) === 'playing') await wait(500);
    else await arrive();
  }

  async function switchTab() {
    await hideTab(page);
    if (!other) {
      other = await context.newPage();
      await other.emulateMedia({ reducedMotion });
      await other.goto(page.url());
    }
    [page, other] = [other, page];
    await page.bringToFront();
    await hideTab(page, false);
  }

  async function closeOtherTab() {
    await other?.close();
    other = undefined;
  }

  const moves = [
    [60, async () => click(await ask(pointAtAny, below(1000)))],
    [16, async () => click(await ask(pointAtAny, below(1000)), 2)],
    [66, () => page.keyboard.press(pick(seed, draws++, KEYS))],
    [40, moveOn],
    [12, () => wait(below(3000))],
    [2, () => hideTab(page).then(() => hideTab(page, false))],
    [2, switchTab],
    [4, closeOtherTab],
    [1, () => page.reload()],
    [1, () => page.goto('/settings/').then(() => page.goBack())],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  async function settle() {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await wait(500)) {
      const where = await ask(whereAmI);
      if (where.crashed !== undefined) throw new Error(`The page gave up: ${where.crashed}`);
      if (where.status) return;
      if (where.isParsed && !where.isGame) await arrive();
    }
    throw new Error(`${page.url()} never took input.`);
  }

  /** A key can follow a link, and a button can lead to practice: either may be on its way. */
  async function take(move) {
    try {
      await move();
      await settle();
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
    // Animations are costly, so a long run has them for one stretch in ten.
    if (step % 125 === 0) {
      reducedMotion = step % 1250 === 0 ? 'no-preference' : 'reduce';
      for (const tab of context.pages()) await tab.emulateMedia({ reducedMotion });
    }
    await take(pick(seed, draws++, moves));
    if (step % 1000 === 0) console.log(`${seed}: ${step} steps`);
    if (step % 250 !== 0 && step !== steps) continue;
    for (let tries = 0; (await status()) === 'playing'; tries++) {
      if (tries === 1000) throw new Error(`No way to the end of the round after step ${step}.`);
      await take(moveOn);
    }
  }
  await closeOtherTab();
  return page;
}
