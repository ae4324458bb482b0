import { standardProverbs } from '@parlour/core/proverb';
import { proverbPacks as frenchPacks } from '@parlour/core/proverb/packs/fr';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import {
  dealOf,
  fakeTimers,
  openProverb,
  press,
  settle,
  viewOf,
  wait,
} from '../../test/puzzles.js';
import { createMemoryHost } from '../kit/index.ts';
import { ProverbGame, proverbDefinition } from './index.ts';

fakeTimers();

const LEAP = 'Look before you leap.';
const flip = (scope = screen) => fireEvent.click(scope.getAllByLabelText(/^Hidden letter/)[0]);
const field = () => screen.getByLabelText('Your guess');
const write = (value) => fireEvent.change(field(), { target: { value } });
const notes = () => [...document.querySelectorAll('.proverb-notes p')].map((p) => p.textContent);

function guess(value) {
  write(value);
  fireEvent.keyDown(field(), { key: 'Enter' });
}

it('goes from a flip through a refused and a wrong guess to a win', async () => {
  const game = await openProverb(LEAP);
  flip();
  expect(game.container).toHaveTextContent('Flips left: 7');
  press('Make your guess NOW');
  expect(field()).toHaveFocus();
  guess('?');
  guess('Look before you jump');
  expect(game.getByText('Continue')).toHaveFocus();
  press('Continue');
  expect(field()).toHaveValue('Look before you jump');
  guess('look before you leap');
  await settle();
  expect(game.heard).toEqual([
    'L. 7 flips left.',
    'Type some letters first. That cost you nothing.',
    'That guess is wrong. 2 guesses left.',
    `You are 7-star guesser! 7 of 8 possible stars. The proverb was: ${LEAP}`,
  ]);
  expect(game.getByText('7 of 8 possible stars.')).toBeVisible();
});

it('opens a dialog on the last flip, and then the field', async () => {
  await openProverb('Go on');
  flip();
  flip();
  expect(document.querySelector('dialog')).toHaveTextContent('Your last letter was O.');
  press('OK');
  expect(field()).toHaveFocus();
});

describe('a guess being typed', () => {
  it('shows in the cells, and is marked where it differs from a letter on show', async () => {
    const game = await openProverb('Go on');
    flip();
    press('Make your guess NOW');
    write('no o');
    const names = [...game.container.querySelectorAll('td button')].map((cell) =>
      cell.getAttribute('aria-label'),
    );
    expect(names).toEqual([
      'G, word 1, 1 of 2, does not match the typed n',
      'Hidden letter, word 1, 2 of 2, typed o',
      'Hidden letter, word 2, 1 of 2, typed o',
      'Hidden letter, word 2, 2 of 2',
    ]);
    write('go only');
    expect(notes()).toEqual(['2 letters more than the board holds.']);
  });

  it.each([
    ['go o', 'That has too few letters to fill the board.'],
    ['go onn', 'That has too many letters for the board.'],
    ['no on', 'That differs from a letter on the board.'],
  ])('is refused at no cost where it must fit: %s', async (text, reason) => {
    const game = await openProverb('Go on', { mustFit: true });
    flip();
    press('Make your guess NOW');
    guess(text);
    expect(notes()).toEqual([`${reason} It cost you nothing.`]);
    expect(viewOf(game).guessesLeft).toBe(3);
    expect(field()).toHaveValue(text);
  });
});

describe('the hint', () => {
  it('is the meaning in the proverb’s language, and marks the round as helped', async () => {
    const [{ text, meaning }] = frenchPacks[1].proverbs;
    const game = await openProverb(text, { language: 'fr' });
    press('Hint');
    await settle();
    expect(notes()).toEqual([`Hint: ${meaning}`]);
    expect(game.store.getState().round.helped).toBe(true);
  });

  it('comes back for a helped round that was saved without it', async () => {
    const { store } = await openProverb(LEAP);
    act(() => store.restore({ ...store.heldRound(), helped: true, draft: { step: 'flipping' } }));
    await settle();
    expect(notes()).toEqual([expect.stringMatching(/^Hint: ./)]);
  });

  it('is none for a puzzle of one’s own, whose clue is plain text', async () => {
    const game = await openProverb('Élan vital', { clue: '<b>French</b> zest' });
    press('Hint');
    await settle();
    expect(notes()).toEqual(['Clue: <b>French</b> zest', 'This puzzle has no hint.']);
    expect(game.store.getState().round.helped).toBe(false);
  });
});

it.each([
  ['pl', 'Mała łyżka', 'mala lyzka', 'ltr'],
  ['de', 'Übung macht groß', 'uebung macht gross', 'ltr'],
  ['he', 'אין עשן בלי אש.', 'אין עשן בלי אש', 'rtl'],
])('in %s, wins %s by %s', async (language, text, typed, dir) => {
  const game = await openProverb(text, { language });
  press('Make your guess NOW');
  for (const part of [game.container.querySelector('.pl-flip-board'), field()]) {
    expect(part).toHaveAttribute('lang', language);
    expect(part).toHaveAttribute('dir', dir);
  }
  guess(typed);
  await settle();
  expect(game.status()).toBe('won');
  expect(game.getByText(dir === 'rtl' ? `“\u2067${text}\u2069”` : `“${text}”`)).toBeVisible();
});

it('asks before another pack drops a half-typed guess, and deals in its language', async () => {
  const game = await openProverb(LEAP);
  press('Make your guess NOW');
  write('Look');
  press('Pack: Old favourites');
  await settle();
  press('Français');
  await settle();
  press(frenchPacks[0].theme);
  expect(field()).toHaveValue('Look');
  press('New game');
  await settle();
  expect(dealOf(game).language).toBe('fr');
  expect(frenchPacks[0].proverbs.map(({ text }) => text)).toContain(dealOf(game).proverb);
  expect(game.getByText(`Pack: ${frenchPacks[0].theme}`)).toBeVisible();
});

it.each([
  ['l', ''],
  ['¿', ''],
  ['Backspace', 'Look before you sleep'],
])('after a wrong guess, the key %s finds the field holding "%s"', async (key, text) => {
  await openProverb(LEAP);
  press('Make your guess NOW');
  guess('Look before you sleep');
  // True means that the browser goes on to type the key.
  expect(fireEvent.keyDown(document.activeElement, { key })).toBe(true);
  expect(field()).toHaveFocus();
  expect(field()).toHaveValue(text);
});

it('keeps an ending from a late tap', async () => {
  const game = await openProverb(LEAP);
  press('Make your guess NOW');
  press('Give up');
  expect(game.status()).toBe('playing');
  fireEvent.click(within(screen.getByRole('dialog')).getByText('Give up'));
  await settle();
  press('Next proverb');
  expect(game.status()).toBe('lost');
  wait(1000);
  press('Next proverb');
  expect(game.status()).toBe('playing');
});

it('deals all twenty standard proverbs before any comes back', () => {
  const host = createMemoryHost({});
  const dealt = Array.from({ length: 21 }, (_, n) => proverbDefinition.deal(`${n}`, host).proverb);
  expect(new Set(dealt.slice(0, 20))).toEqual(new Set(standardProverbs));
  expect(dealt[20]).not.toBe(dealt[19]);
});

it('plays two copies independently', () => {
  const options = { proverbs: [LEAP] };
  const [first, second] = [1, 2].map(() => render(<ProverbGame options={options} />).container);
  flip(within(second));
  expect(first).toHaveTextContent('Flips left: 8');
  expect(second).toHaveTextContent('Flips left: 7');
});
