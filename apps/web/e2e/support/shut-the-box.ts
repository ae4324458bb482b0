import { begin, play } from '@parlour/core';
import { shutTheBox } from '@parlour/core/shut-the-box';
import { advise } from '@parlour/core/shut-the-box/coach';
import { shutTheBoxMatch as match } from '@parlour/core/shut-the-box/match';
import { expect } from '@playwright/test';
import { expectStatus, openGame, savedPlaythrough, storeRecord } from './rounds.ts';

export { findGame } from '../../../../packages/games/test/find-box.js';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const card = (page, n) => page.getByRole('button', { name: new RegExp(`^Card ${n}(,|$)`) });
export const cards = (page) => page.getByRole('button', { name: /^Card \d/ });
export const dice = (page) => page.getByRole('img', { name: /^Die:/ });
export const message = (page) => page.locator('.box-message');
export const figure = (page, name) => page.locator('.box-figure', { hasText: name }).locator('b');

export const choose = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).check();

/** Makes one move through the real controls. */
export async function move(page, action) {
  if (action.type === 'shut') {
    for (const n of action.tiles) await card(page, n).click();
    return button(page, 'End Turn').click();
  }
  const choosesOne = action.dice === 1 && (await button(page, 'Roll One Die').isVisible());
  await button(page, choosesOne ? 'Roll One Die' : 'Roll Dice').click();
}

export async function expectDice(page, faces) {
  const names = () => dice(page).evaluateAll((all) => all.map((die) => die.ariaLabel));
  await expect.poll(names).toEqual(faces.map((face) => `Die: ${face ?? 'not rolled'}`));
}

/** Plays the open round to its end as the coach would, and so wins where best play does. */
export async function finish(page, place = '') {
  let { state } = await savedPlaythrough(page, shutTheBox, place);
  for (let action; (action = advise(shutTheBox.view(state)));) {
    await move(page, action);
    state = shutTheBox.reduce(state, action);
  }
  await expectStatus(page, shutTheBox.view(state).status);
}

/** A whole match of best play, with the view after each action. */
function playOut(deal) {
  let game = begin(match, deal);
  const views = [match.view(game.state)];
  while (views.at(-1).status === 'playing') {
    game = play(match, game, advise(views.at(-1).box, 'score') ?? { type: 'pass' });
    views.push(match.view(game.state));
  }
  return { deal, actions: game.actions, views, last: views.at(-1) };
}

export function findMatch(options, suits) {
  for (let n = 0; ; n++) {
    const found = playOut(match.deal(`match ${n}`, options));
    if (suits(found)) return found;
  }
}

export async function openMatch(page, deal, actions) {
  await storeRecord(page, 'choices:shut-the-box', { match: true });
  await storeRecord(page, `round:${match.id}`, {
    id: 'match',
    origin: { kind: 'free' },
    startedOn: '2026-06-01',
    helped: false,
    save: { format: 1, game: match.id, rules: match.rules, deal, actions },
  });
  await openGame(page, '/shut-the-box/');
}
