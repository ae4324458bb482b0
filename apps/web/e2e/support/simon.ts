import { simon, simonCues, simonPads } from '@parlour/core/simon';
import { expect } from '@playwright/test';
import { openRound, savedPlaythrough } from './rounds.ts';

export const next = { type: 'next' };
export const shown = { type: 'shown' };

export const pad = (page, name) =>
  page.getByRole('button', { name: new RegExp(`^${name}(,|$)`, 'i') });
export const centre = (page) => page.locator('.pl-wheel-centre');
export const message = (page) => page.locator('.simon-message');
export const level = (page) => page.getByText(/^Level \d+$/);
export const otherThan = (name) => simonPads[(simonPads.indexOf(name) + 1) % 4];

/** A game with some rounds completed, and the sequence that its next round will show. */
export function prepared(rounds, options = {}) {
  const deal = simon.deal('parlour', options);
  const actions = [];
  let state = simon.start(deal);
  for (;;) {
    const pads = simon.reduce(state, next).sequence;
    if (state.level === rounds) return { deal, actions, pads };
    const presses = answerTo({ deal, sequence: pads }).map((name) => ({
      type: 'press',
      pad: name,
    }));
    actions.push(next, shown, ...presses);
    state = [next, shown, ...presses].reduce(simon.reduce, state);
  }
}

function answerTo({ deal, sequence }) {
  if (deal.mode === 'add-one') return [...sequence, 'red'];
  return deal.mode === 'reverse' ? sequence.toReversed() : sequence;
}

function playbackMs({ deal, sequence }) {
  const { at, ms } = simonCues(sequence, deal.pace).at(-1);
  return at + ms;
}

/** From here on, the page's time moves only when the test says. */
export async function holdClock(page) {
  await page.clock.install({ time: new Date('2026-06-01T10:00') });
  await page.clock.pauseAt(new Date('2026-06-01T11:00'));
}

/** Opens a game before the round after `rounds`, and gives that round's sequence. */
export async function openAt(page, rounds, options) {
  const { deal, actions, pads } = prepared(rounds, options);
  await openRound(page, simon, deal, actions);
  return pads;
}

/** Runs a held clock to the end of the playback under way. */
export async function watch(page, place = '') {
  const { state } = await savedPlaythrough(page, simon, place);
  await page.clock.runFor(playbackMs(state));
  await expect(centre(page)).toHaveText('Your turn');
}

/** Starts the next round from the centre button, and watches it. */
export async function playBack(page, place = '') {
  await centre(page).click();
  await watch(page, place);
}

export async function pressPads(page, names) {
  const maxTouchPoints = await page.evaluate(() => navigator.maxTouchPoints);
  for (const name of names) await pad(page, name)[maxTouchPoints > 0 ? 'tap' : 'click']();
}

export const typePads = (page, names) => page.keyboard.type(names.map((name) => name[0]).join(''));

export function hideTab(page, hidden = true) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/**
 * Plays the open game to its end: to the goal if it has one, or else to a mistake after one more
 * round. It installs Playwright's clock, if the test has not, to hurry the playbacks.
 */
export async function finish(page, place = '') {
  const saved = async () => (await savedPlaythrough(page, simon, place)).state;
  let state = await saved();
  const lastLevel = state.deal.goal ?? state.level + 1;
  while (state.phase !== 'over') {
    if (state.phase !== 'input') {
      // Before the round starts, so that its timers belong to the clock that can be hurried.
      await page.clock.runFor(0);
      if (state.phase !== 'showing') await centre(page).press('Enter');
      await page.clock.fastForward(playbackMs(await saved()));
      await expect(centre(page)).toHaveText('Your turn');
      state = await saved();
    }
    const due = answerTo(state).slice(state.pressed.length);
    const names = state.level < lastLevel ? due : [otherThan(due[0])];
    await typePads(page, names);
    state = await saved();
  }
}
