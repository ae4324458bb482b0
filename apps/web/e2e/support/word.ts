import { word } from '@parlour/core/word';
import { expectStatus, openRound, savedPlaythrough } from './rounds.ts';

export const board = (page) => page.locator('.word');
export const rack = (page) => board(page).getByRole('img');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const dealt = async (page) => (await savedPlaythrough(page, word)).deal;
export const key = (page, letter) =>
  page.getByRole('button', { name: new RegExp(`^${letter.toUpperCase()}(,|$)`) });

/** Opens a round on the first of `words`; the others are the rest of its list. */
export function openWord(page, mode, [drawn, ...others], clue, language) {
  const deal = word.deal('seed', { mode, words: [drawn, ...others], skip: others, clue, language });
  return openRound(page, word, deal);
}

/** Wins the open round with the keys on screen. */
export async function finish(page, place = '') {
  let { state } = await savedPlaythrough(page, word, place);
  for (const letter of state.deal.word.normalize('NFD').match(/[a-z]/gi)) {
    const next = word.reduce(state, { type: 'guess', letter });
    if (next !== state) await key(page, letter).click();
    state = next;
  }
  await expectStatus(page, 'won');
}
