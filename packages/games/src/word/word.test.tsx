import { word } from '@parlour/core/word';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { renderGame, saveOf } from '../../test/render-game.jsx';
import { WordGame, wordDefinition } from './index.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const type = (keys, target = document.body) =>
  [...keys].forEach((key) => fireEvent.keyDown(target, { key }));
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const settle = () => act(() => vi.dynamicImportSettled());
const wait = (ms) => void act(() => vi.advanceTimersByTime(ms));
const open = (options) =>
  renderGame(wordDefinition, { defaultSave: saveOf(word, word.deal('', options)) });

it('plays Classic to a win, and tells of each guess', async () => {
  const game = await open({ words: ['kiwi'], mode: 'classic' });
  type('iZi1');
  expect(game.getByText('Choose a letter from A to Z.')).toBeVisible();
  press('K');
  type('w');
  expect(game.heard).toEqual([
    'I is in the word. 4 letters: blank, I, blank, I.',
    'Z is not in the word. 3 guesses left.',
    'You have already tried I.',
    'Choose a letter from A to Z.',
    'K is in the word. 4 letters: K, I, blank, I.',
    'Congratulations! The word is kiwi. Not in the word: Z.',
  ]);
  expect(game.container.querySelector('.word-verdict')).toHaveTextContent('The word is kiwi');
});

it('keeps an ending from a late tap, then deals again', async () => {
  const game = await open({ words: ['kiwi'] });
  type('z');
  wait(250);
  press('Next word');
  fireEvent.click(game.getByRole('radio', { name: 'Classic' }));
  expect(game.status()).toBe('lost');
  wait(1000);
  press('Next word');
  expect(game.status()).toBe('playing');
  expect(game.getByText('Which letter is missing?')).toHaveFocus();
});

it('asks before a change of mode drops a round with progress', async () => {
  const game = await open({ words: ['kiwi'], mode: 'classic' });
  type('i');
  fireEvent.click(game.getByRole('radio', { name: 'Relaxed' }));
  press('Keep playing');
  expect(game.store.getState().round.view.tried).toEqual(['i']);
  fireEvent.click(game.getByRole('radio', { name: 'Relaxed' }));
  press('New game');
  expect(game.store.getState().round.view).toMatchObject({ mode: 'relaxed', tried: [] });
});

it('rings a hinted letter until the next guess, and marks the round as helped', async () => {
  const game = await open({ words: ['kiwi'], mode: 'classic' });
  press('Hint');
  await settle();
  expect(game.getByText('Hint: try I.')).toBeVisible();
  press('I, suggested');
  expect(game.store.getState().round).toMatchObject({ helped: true, draft: [] });
});

it('gives keys only to the copy that has the focus', () => {
  const options = { words: ['kiwi'] };
  const [first, second] = [1, 2].map(() => render(<WordGame options={options} />).container);
  type('z');
  type('k', within(second).getByRole('button', { name: 'A' }));
  expect(first.querySelector('[data-game]').dataset.status).toBe('playing');
  expect(second.querySelector('[data-game]').dataset.status).toBe('won');
});
