import { begin, play } from '@parlour/core';
import { advise } from '@parlour/core/shut-the-box/coach';
import { shutTheBoxMatch as match } from '@parlour/core/shut-the-box/match';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { renderGame, saveOf } from '../../../test/render-game.jsx';
import { button, card, click, message, move, open, wait } from '../../../test/shut-the-box.js';
import { shutTheBoxDefinition } from '../index.ts';
import { ShutTheBoxMatchGame, shutTheBoxMatchDefinition } from './index.ts';

const players = [{ name: 'Red' }, { name: 'Blue', computer: true }];

/** The first match of best play that passes a check. */
function findMatch(options, suits) {
  for (let n = 0; ; n++) {
    let game = begin(match, match.deal(`match ${n}`, options));
    let last;
    while ((last = match.view(game.state)).status === 'playing') {
      game = play(match, game, advise(last.box, 'score') ?? { type: 'pass' });
    }
    if (suits(last)) return { ...game, last };
  }
}

const lost = findMatch({ players }, ({ status, box }) => status === 'lost' && box.score > 0);
const pass = lost.actions.findIndex(({ type }) => type === 'pass');
const show = (actions) =>
  renderGame(shutTheBoxMatchDefinition, { defaultSave: saveOf(match, lost.deal, actions) });
const toggle = (name) => fireEvent.click(screen.getByRole('switch', { name }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a match that opens at "Pass to…" has the focus there', async () => {
  await show(lost.actions.slice(0, pass));
  expect(button('Pass to Blue')).toHaveFocus();
});

test('a late tap does not pass a box on, and then the computer plays a step at a time', async () => {
  await show(lost.actions.slice(0, pass - 1));
  move(lost.actions[pass - 1]);
  expect(button('Pass to Blue')).toHaveFocus();
  click('Pass to Blue');
  expect(message()).toMatch(/Red (scores|shut)/);
  wait(1000);
  click('Pass to Blue');
  expect(message()).toBe('Blue is about to roll.');
  wait(850);
  wait(700);
  expect(message()).toMatch(/^Blue rolled/);
  const chosen = card(lost.actions[pass + 2].tiles[0]);
  wait(850);
  expect(chosen).toHaveAttribute('data-state', 'flipped');
  wait(850);
  expect(chosen).toHaveAttribute('data-state', 'shut');
});

test('"Skip ahead" shows only the last move, and a second tap keeps the result', async () => {
  const { status, heard, played, store } = await show(lost.actions.slice(0, pass + 1));
  click('Skip ahead');
  wait(700);
  click('Play again');
  expect(status()).toBe('lost');
  expect(message()).toBe(`Blue wins the match with ${lost.last.players[1].total}!`);
  expect(store.heldRound().playthrough.actions).toEqual(lost.actions);
  expect(heard).toHaveLength(1);
  // The last roll, and the tune of the ending.
  expect(played).toHaveLength(2);
  wait(1400);
  click('Play again');
  expect(message()).toBe('Red, roll the dice.');
  expect(button('Roll Dice')).toHaveFocus();
});

test('submitting the form in Options asks before it ends a match under way', async () => {
  const { store } = await show(lost.actions.slice(0, 1));
  await open('Options');
  fireEvent.submit(screen.getByLabelText('Name of player 1').form);
  click('Keep playing');
  expect(store.heldRound().playthrough.deal).toEqual(lost.deal);
  click('Resume match');
  expect(button('End Turn')).toHaveFocus();

  await open('Options');
  click('Start match');
  click('Yes, start another');
  expect(message()).toBe('Player 1, roll the dice.');
  expect(button('Roll Dice')).toHaveFocus();
});

describe('beside the solo game', () => {
  test('each switch leaves the focus on the thing to do next', async () => {
    await renderGame(shutTheBoxDefinition);
    await open('Play a match');
    toggle('Computer, player 1');
    await open('Start match');
    expect(button('Skip ahead')).toHaveFocus();
    wait(850);
    click('Play solo');
    expect(button('Roll Dice')).toHaveFocus();
    await open('Play a match');
    await open('Resume match');
    expect(button('Skip ahead')).toHaveFocus();
  });

  test('a finished match can be seen again', async () => {
    const { host } = await renderGame(shutTheBoxDefinition);
    const round = { id: 'match', playthrough: lost, helped: false, draft: [] };
    host.storeFor(shutTheBoxMatchDefinition).restore(round);
    await open('Play a match');
    await open('See the result');
    expect(message()).toBe(`Blue wins the match with ${lost.last.players[1].total}!`);
  });
});

test('two matches on a page play apart, each with its totals and no way to a solo game', () => {
  const [first, second] = [1, 2].map(() =>
    within(render(<ShutTheBoxMatchGame seed="a" options={{ players }} />).container),
  );
  click('Roll Dice', second);
  act(() => button('End Turn', second).focus());
  fireEvent.keyDown(document.activeElement, { key: '4' });
  expect(card(4, second)).toHaveAttribute('aria-pressed', 'true');
  expect(button('Roll Dice', first)).toBeEnabled();
  expect(first.getByRole('list', { name: 'Totals' })).toHaveTextContent('Red0Blue0');
  expect(screen.queryByText('Play solo')).toBeNull();
});
