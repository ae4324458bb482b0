import { load, spell } from '@parlour/core';
import { hideTab } from '../simon.ts';
import { blindMoves, chanceOf, click, inspect, isNavigation, prepare } from './moves.ts';

const HASTE = 20;
const PATIENCE_MS = 20_000;

/**
 * Runs in the page. Every round that a page saves as under way and then as finished must turn up as
 * a result. One that is finished from the first is an old daily, laid out again to be looked at.
 */
function noteEndings() {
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

/** Chance alone would never spell a word. */
async function spellRight(page) {
  const text = await page.evaluate(() => localStorage.getItem('parlour:round:spell'));
  if (!text) return;
  const { word } = spell.view(load(spell, JSON.parse(text).data.save).playthrough.state);
  await page.keyboard.press('a');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(`${word ?? ''}\n`);
}

/**
 * Lets a seeded monkey loose on one device. `address(n)` gives it somewhere to play: `address(0)`
 * first, and another whenever it is done, lost or restless.
 */
export async function playAlone(context, { seed, steps, address }) {
  await prepare(context, HASTE);
  await context.addInitScript(noteEndings);
  const chance = chanceOf(seed);
  let page = await context.newPage();
  let other;
  let reducedMotion = 'no-preference';

  const status = async () => (await inspect(page)).status;
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms / HASTE));
  const arrive = () => page.goto(address(chance.below(1200)));

  async function moveOn() {
    const point = await page.evaluate(() => window.middleOf(window.nextControl()));
    if (point) await click(page, point);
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
    ...blindMoves(chance),
    [40, moveOn],
    [12, () => wait(chance.below(3000))],
    [8, spellRight],
    [2, switchTab],
    [4, closeOtherTab],
    [1, arrive],
  ];

  async function settle() {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await wait(500)) {
      const seen = await inspect(page);
      if (seen.problem !== undefined) throw new Error(`The page gave up: ${seen.problem}`);
      if (seen.status) return;
      if (seen.isParsed && !seen.isGame) await arrive();
    }
    throw new Error(`${page.url()} never took input.`);
  }

  async function take(move) {
    try {
      await move(page);
      await settle();
    } catch (error) {
      if (!isNavigation(error)) throw error;
      await page.waitForLoadState();
      await take(arrive);
    }
  }

  await take(() => page.goto(address(0)));
  for (let step = 1; step <= steps; step++) {
    // Animations are costly, so a long run has them for one stretch in ten.
    if (step % 125 === 0) {
      reducedMotion = step % 1250 === 0 ? 'no-preference' : 'reduce';
      for (const tab of context.pages()) await tab.emulateMedia({ reducedMotion });
    }
    await take(chance.weighted(moves));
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
