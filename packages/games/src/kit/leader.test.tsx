import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import {
  fakeTimers,
  openProverb,
  openWord,
  packsWith,
  press,
  settle,
  type,
  wait,
} from '../../test/puzzles.js';

fakeTimers();

const listOf = (game, text, language = 'en') => ({
  packs: packsWith({ id: 'a', name: 'Mine', game, language, entries: [{ text }] }),
});

const seen = () =>
  [...document.querySelectorAll('.led :is(.pl-tile, .pl-flip-cell):not([data-state=empty])')]
    .map((cell) => (cell.dataset.state === 'hidden' ? '_' : cell.textContent))
    .join('');

async function lead(way, packButton) {
  press('Big screen');
  await settle();
  press(way);
  await settle();
  press(packButton);
  await settle();
  press('Mine');
  await settle();
}

it('reveals a word letter by letter, and leaves the player’s round as it was', async () => {
  const game = await openWord({ words: ['kiwi'], mode: 'classic' }, listOf('word', 'banana'));
  type('i');
  const own = game.store.heldRound();
  await lead('Lead a group', 'Options');
  expect(seen()).toBe('______');
  type('k ');
  expect(['b_____', '_a_a_a', '__n_n_']).toContain(seen());
  type(['Enter']);
  expect(seen()).toBe('banana');
  expect(game.heard.at(-1)).toBe('Well done! banana');

  // One press too many must not skip the answer.
  type(' ');
  expect(screen.getByText('Well done!')).toBeVisible();
  wait(1000);
  type(' ');
  await settle();
  expect(seen()).toBe('______');
  type([' ', 'ArrowRight', 'PageDown']);
  expect(game.heard.at(-1)).toBe('Here is the answer. banana');

  press('Exit big screen');
  expect(game.store.heldRound()).toBe(own);
  expect(game.getByLabelText('4 letters: blank, I, blank, I')).toBeVisible();
});

it.each([
  ['Many hands make light work.', 'Manyhandsmake_________.'],
  ['Well, it is all very easy', 'Well,itis___________'],
  ['If at first, try try again', 'Ifatfirst,___________'],
  ['Patience !', 'Pati____!'],
])('shows the first half of “%s”', async (text, expected) => {
  const game = await openProverb('Go on', {}, listOf('proverb', text));
  await lead('Finish the saying', 'Pack: Old favourites');
  expect(seen()).toBe(expected);
  press('They got it');
  await settle();
  expect(seen()).toBe(text.replaceAll(' ', ''));
  expect(game.store.heldRound().playthrough.actions).toEqual([]);
});

it('hides all of a led proverb, and gives its meaning at the end', async () => {
  await openProverb('Go on', {}, listOf('proverb', 'Look before you leap.'));
  await lead('Lead a group', 'Pack: Old favourites');
  expect(seen()).toBe(`${'_'.repeat(17)}.`);
  expect(document.querySelector('.led-caption')).toHaveTextContent(/^$/);
  press('Show the answer');
  await settle();
  expect(document.querySelector('.led-caption')).toHaveTextContent(/^Here is the answer\..{10}/);
});
