import { shutTheBox } from '@parlour/core/shut-the-box';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { renderGame, saveOf } from '../../test/render-game.jsx';
import {
  button,
  card,
  click,
  figure,
  findGame,
  message,
  move,
  open,
  wait,
} from '../../test/shut-the-box.js';
import { ShutTheBoxGame, shutTheBoxDefinition } from './index.ts';

const ROLL = { type: 'roll' };
const ten = findGame(({ views }) => views[1].total === 10);
const won = findGame(({ last }) => last.status === 'won' && last.dice.length === 1);
const lost = findGame(({ last }) => last.status === 'lost' && last.rolls === 3);
const show = (deal, actions, hostOptions) =>
  renderGame(shutTheBoxDefinition, { defaultSave: saveOf(shutTheBox, deal, actions) }, hostOptions);
const flipped = () =>
  [...document.querySelectorAll('[data-state=flipped]')].map((one) => one.textContent);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('cards flip only after a roll, and ending a turn checks their sum', async () => {
  await show(ten.deal);
  click('End Turn');
  expect(message()).toBe('Roll the dice first.');
  fireEvent.click(card(5));
  expect(flipped()).toEqual([]);

  move(ROLL);
  click('End Turn');
  expect(message()).toBe('First flip cards that add up to 10.');
  move({ type: 'shut', tiles: [9, 3] });
  expect(message()).toBe('3 + 9 makes 12, but you rolled 10. Try again.');
  expect(flipped()).toEqual([]);
  move({ type: 'shut', tiles: [9] });
  expect(message()).toBe('That card makes 9, but you rolled 10. Try again.');

  move({ type: 'shut', tiles: [4, 2, 1, 3] });
  expect(message()).toBe('Roll the dice.');
  expect(figure('Score')).toBe('35');
  expect(card(1)).toBeDisabled();
  expect(button('Roll Dice')).toHaveFocus();
});

test('is won, with each move heard once and the ending guarded', async () => {
  const { status, heard } = await show(won.deal);
  won.actions.forEach(move);
  expect(status()).toBe('won');
  expect(message()).toBe('You shut the box. Well played!');
  expect(heard.filter((words) => words.startsWith('You '))).toHaveLength(won.actions.length);
  expect(button('Start New Game')).toHaveFocus();
  click('Start New Game');
  expect(status()).toBe('won');
  wait(1000);
  click('Start New Game');
  expect(heard.at(-1)).toBe('New game with 9 cards. Roll the dice.');
  expect(button('Roll Dice')).toHaveFocus();
});

test.each([
  ['system', 600],
  ['reduced', 0],
])('a dead roll ends the game once the dice have settled, with %s motion', async (motion, ms) => {
  const { status, host } = await show(lost.deal, lost.actions.slice(0, -1));
  act(() => host.settings.set({ motion }));
  click('Roll Dice');
  if (ms) wait(ms - 1);
  expect([status(), message()]).toEqual(['playing', 'Rolling…']);
  wait(1);
  expect(status()).toBe('lost');
  const { total, score } = lost.last;
  expect(message()).toBe(`No cards make ${total}, so the game is over. You score ${score}.`);
});

test('a new game asks first, even while the dice of a dead roll are in the air', async () => {
  const { status, heard, store } = await show(lost.deal, lost.actions.slice(0, -1));
  click('Start New Game');
  click('Keep playing');
  expect(store.heldRound().playthrough.deal).toEqual(lost.deal);
  click('Roll Dice');
  click('Start New Game');
  click('Yes, start again');
  wait(1000);
  expect(status()).toBe('playing');
  expect(heard).toEqual(['New game with 9 cards. Roll the dice.']);
});

test('a hint points out the best cards and counts as help, unless there is no choice', async () => {
  const nine = findGame(({ views }) => views[1].total === 9);
  const { store } = await show(nine.deal);
  await open('Hint');
  expect(message()).toBe('Roll first: there is nothing to choose yet.');
  expect(store.getState().round.helped).toBe(false);
  move(ROLL);
  await open('Hint');
  expect(message()).toMatch(/^Flip 9 for the best chance to win: 1\d(\.\d)?%\.$/);
  expect(card(9)).toHaveAccessibleName('Card 9, suggested');
  expect(store.getState().round.helped).toBe(true);
});

test('two games on a page play apart, and keys go to the one with the focus', () => {
  const defaultSave = saveOf(shutTheBox, ten.deal, [ROLL]);
  const [first, second] = [1, 2].map(() =>
    within(render(<ShutTheBoxGame defaultSave={defaultSave} />).container),
  );
  act(() => button('End Turn', second).focus());
  fireEvent.keyDown(document.activeElement, { key: '4' });
  expect(card(4, second)).toHaveAttribute('aria-pressed', 'true');
  expect(card(4, first)).toHaveAttribute('aria-pressed', 'false');
  fireEvent.keyDown(document.body, { key: '6' });
  expect(screen.getAllByRole('button', { pressed: true })).toHaveLength(1);
});

test('ten cards scored by count take two dice to the very end', async () => {
  const { deal, actions } = findGame(
    ({ last }) => last.status === 'lost' && String(last.open) === '1,2',
    { tiles: 10, oneDie: 'never', scoring: 'missionary' },
  );
  await show(deal, actions.slice(0, -3));
  actions.slice(-3).forEach(move);
  expect(screen.getAllByLabelText(/^Die: \d/)).toHaveLength(2);
  expect(message()).toContain('You score 2.');
});

test('twelve cards scored as digits offer a choice of dice, which a hint can make', async () => {
  const { deal, actions, last } = findGame(
    (game) => game.last.dice.length === 1 && String(game.last.open) === '1,2',
    { tiles: 12, oneDie: 'high-shut', scoring: 'digital' },
  );
  const { status } = await show(deal, actions.slice(0, -1));
  expect(message()).toBe('Roll one die or two.');
  expect(button('Roll Dice')).toBeEnabled();
  await open('Hint');
  expect(message()).toBe('Roll one die for the best chance to win: 22.2%.');
  move({ type: 'roll', dice: 1 });
  expect(screen.getByLabelText(/^Die:/)).toHaveAccessibleName(`Die: ${last.dice[0]}`);
  expect(status()).toBe('lost');
  expect(message()).toContain('You score 12.');
});

test('the focus stays on a button while a losing roll is in the air', async () => {
  await show(lost.deal, lost.actions.slice(0, -1));
  button('Roll Dice').focus();
  click('Roll Dice');
  expect(button('End Turn')).toHaveFocus();
  wait(600);
  expect(button('Start New Game')).toHaveFocus();
});
