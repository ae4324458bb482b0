import { begin, play } from '@parlour/core';
import { shutTheBox } from '@parlour/core/shut-the-box';
import {
  dealPuzzle,
  playPerfectly,
  reviewPuzzle,
  solvePuzzle,
} from '@parlour/core/shut-the-box/coach';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { renderGame, saveOf } from '../../test/render-game.jsx';
import {
  button,
  card,
  click,
  figure,
  message,
  move as moveWithDice,
  open,
  wait,
} from '../../test/shut-the-box.js';
import { createMemoryHost, HostContext } from '../kit/index.ts';
import { shutTheBoxDefinition } from './index.ts';
import { recap } from './recap.ts';
import { reviewer } from './review.tsx';

const [ROLL, UNDO] = [{ type: 'roll' }, { type: 'undo' }];
const deal = dealPuzzle('test', 7);
const start = shutTheBox.view(shutTheBox.start(deal));
const totals = start.upcoming.map((dice) => dice.reduce((a, b) => a + b));
const solution = playPerfectly(deal);
const played = (moves) =>
  moves.reduce((game, next) => play(shutTheBox, game, next), begin(shutTheBox, deal));

/** Always the highest cards, which no dealt puzzle rewards, until the next roll has no answer. */
const greedy = [];
for (let view = start; !view.stuck; view = shutTheBox.view(played(greedy).state)) {
  greedy.push(view.phase === 'roll' ? ROLL : { type: 'shut', tiles: view.choices[0] });
}
const turnsPlayed = greedy.length / 2;
const { lostAt } = reviewPuzzle(deal, greedy);

async function show(moves) {
  const game = await renderGame(shutTheBoxDefinition, {
    defaultSave: saveOf(shutTheBox, deal, moves),
  });
  // The puzzle's own parts are asked for once its round is on the screen.
  await act(() => vi.dynamicImportSettled());
  return game;
}
const move = ({ tiles }) => tiles.forEach((n) => fireEvent.click(card(n)));
const dialog = () => within(screen.getByRole('dialog'));
const rolls = () =>
  within(screen.getByRole('list', { name: 'The rolls, in order' }))
    .getAllByRole('listitem')
    .map((item) => item.firstChild.textContent);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('shows every roll in advance, and is won for gold by flipping cards alone', async () => {
  const { status, heard } = await show();
  expect(rolls()).toEqual([`${totals[0]}: now`, ...totals.slice(1).map(String)]);
  expect(screen.queryByText(/^(Roll Dice|End Turn|Total)$/)).toBeNull();
  click('Read the board');
  expect(heard[0]).toContain(`Rolls to come: ${totals.join(', ')}.`);
  const [first, ...rest] = solution.filter(({ type }) => type === 'shut');
  move(first);
  expect(rolls().slice(0, 2)).toEqual([
    expect.stringMatching(`^${totals[0]}: shut `),
    `${totals[1]}: now`,
  ]);
  rest.forEach(move);
  expect([status(), message()]).toEqual(['won', 'You shut the box, for gold!']);
});

test('cards are pencilled against a later roll at no cost, and shut in one step when it comes', async () => {
  const { store } = await show();
  const [first, second] = solution.filter(({ type }) => type === 'shut');
  click('Pencil ahead');
  move(first);
  move(first);
  expect(rolls()[1]).toBe(`${totals[1]}`);
  move(second);
  expect(rolls()[1]).toMatch(`${totals[1]}, pencilled ${second.tiles[0]}`);
  expect(store.getState().round).toMatchObject({ view: start, helped: false });
  click(`${totals[0]}: now`);
  move(first);
  click(`Shut ${second.tiles.join('+')}`);
  expect(store.getState().round.view.turns.map(({ tiles }) => tiles)).toEqual([
    first.tiles,
    second.tiles,
  ]);
});

test('pencil marks are in the draft, which is read back without any that are damaged', async () => {
  const { store } = await show();
  const [first, second] = solution.filter(({ type }) => type === 'shut');
  click('Pencil ahead');
  move(second);
  click('Done pencilling');
  move(first);
  const { draft, view } = store.getState().round;
  const pencil = Object.fromEntries(second.tiles.map((tile) => [tile, 1]));
  expect(draft).toEqual({ flipped: [], pencil });
  const damaged = { flipped: 3, pencil: { ...pencil, 13: 1, x: 1, [first.tiles[0]]: 'two' } };
  expect(shutTheBoxDefinition.readDraft(damaged, view)).toEqual(draft);
});

test('flipping a card back never ends the turn', async () => {
  const { store } = await show();
  const right = shutTheBox.view(played([ROLL]).state).choices.find(({ length }) => length > 1);
  const spare = start.open.findLast((n) => !right.includes(n));
  move({ tiles: [spare, ...right, spare] });
  expect(store.getState().round.view.turns).toEqual([]);
  click('End Turn');
  expect(store.getState().round.view.turns).toHaveLength(1);
});

test('taking a turn back asks only when it would cost a medal, and says which', async () => {
  await show(solution.slice(0, 2));
  click('Take back');
  expect(screen.getByRole('dialog')).toHaveTextContent('silver at best, instead of gold');
  click('Keep gold');
  expect(figure('Medal')).toBe('Gold');
  click('Take back');
  click('Take back', dialog());
  expect([figure('Medal'), message()]).toEqual([
    'Silver',
    'Turn taken back. Silver allows 2 more.',
  ]);
  expect(button('Pencil ahead')).toHaveFocus();

  for (const spare of ['Silver allows one more.', 'One more would cost the silver.']) {
    move(solution[1]);
    click('Take back');
    expect(message()).toBe(`Turn taken back. ${spare}`);
  }
  move(solution[1]);
  click('Take back');
  expect(screen.getByRole('dialog')).toHaveTextContent('bronze at best, instead of silver');
});

test('a dead end is not lost by a habitual tap, but only by giving up', async () => {
  const { status } = await show(greedy.slice(0, -1));
  move(greedy.at(-1));
  expect(message()).toBe(`No cards make the next roll, ${totals[turnsPlayed]}.`);
  expect(button('Take back')).toHaveFocus();
  click('Give up');
  fireEvent.keyDown(document.body, { key: 'Enter' });
  expect(screen.queryByRole('dialog')).toBeNull();
  wait(600);
  click('Give up');
  expect(status()).toBe('playing');
  click('Give up', dialog());
  wait(600);
  expect(status()).toBe('lost');
});

test('at a dead end the gold has gone, so a turn is taken back without a question', async () => {
  await show(greedy);
  expect(figure('Medal')).toBe('Silver');
  wait(600);
  click('Take back');
  expect(message()).toBe('Turn taken back. Silver allows 2 more.');
});

test('a hint names its cost first, and then the cards', async () => {
  await show();
  click('Hint');
  expect(screen.getByRole('dialog')).toHaveTextContent('bronze at best, instead of gold');
  click('Hint', dialog());
  await act(() => vi.dynamicImportSettled());
  wait(600);
  const [first] = solution[1].tiles;
  expect(card(first)).toHaveAccessibleName(`Card ${first}, suggested`);
  expect(figure('Medal')).toBe('Bronze');
});

test('in a box that cannot be shut, a hint says how many turns to take back', async () => {
  const { store } = await show(greedy);
  store.hint();
  await act(() => vi.dynamicImportSettled());
  const back = turnsPlayed - lostAt;
  expect(message()).toContain(back === 1 ? 'Take back one turn.' : `Take back ${back} turns.`);
  const viewAfter = (undos) =>
    shutTheBox.view(played([...greedy, ...Array(undos).fill(UNDO)]).state);
  expect(solvePuzzle(viewAfter(back - 1)).ways).toBe(0);
  expect(solvePuzzle(viewAfter(back)).ways).toBeGreaterThan(0);
});

test('is a mode of free play, which asks before it replaces a game, and has levels', async () => {
  const { store } = await renderGame(shutTheBoxDefinition, { seed: 'free' });
  const view = () => store.getState().round.view;
  const choose = async (name) => {
    fireEvent.click(screen.getByRole('radio', { name }));
    await act(() => vi.dynamicImportSettled());
  };
  moveWithDice(ROLL);
  await choose('Puzzle');
  expect(view().foresight).toBe(false);
  await open('New game');
  expect(solvePuzzle(view()).ways).toBeGreaterThanOrEqual(40);
  await open('Options');
  await choose('Hard');
  expect([2, 3]).toContain(solvePuzzle(view()).ways);
});

describe('afterwards', () => {
  const host = {
    ...createMemoryHost({ announce: vi.fn(), reportFailure: vi.fn() }),
    practise: vi.fn(),
  };
  const backToStart = [...greedy, ...Array(turnsPlayed).fill(UNDO)];
  const [clean, retried, lost] = [
    solution,
    [...backToStart, ...solution.slice(1)],
    [...greedy, ROLL],
  ].map(played);
  const review = (playthrough) =>
    render(
      <HostContext.Provider value={host}>
        <reviewer.Review playthrough={playthrough} />
      </HostContext.Provider>,
    ).container;

  test('it has a mode and outcomes of its own, ranked by the turns taken back', () => {
    expect(recap.modeId(deal)).toBe('12 golf never foresight');
    expect(recap.modeName(recap.modeId(deal), host)).toBe('Puzzle');
    expect(recap.outcome(retried)).toEqual({ kind: 'planned', undos: turnsPlayed });
    expect(recap.describeOutcome(recap.outcome(clean), host)).toBe('Shut at the first try');
    expect(recap.rank(clean)).toBeGreaterThan(recap.rank(retried));
    expect(recap.rank(retried)).toBeGreaterThan(recap.rank(lost));
  });

  test.each([
    ['It became', lost],
    ['Your first try became', retried],
  ])('the review says “%s unwinnable”, and gives a solution', (words, playthrough) => {
    expect(review(playthrough)).toHaveTextContent(`${words} unwinnable at turn ${lostAt + 1}.`);
    const rows = screen.getAllByRole('row').slice(1);
    expect(rows.map((row) => row.lastChild.textContent)).toEqual(
      solution.filter(({ tiles }) => tiles).map(({ tiles }) => tiles.join(' + ')),
    );
    click('Try again from here');
    const position = shutTheBox.view(host.practise.mock.lastCall[1].state);
    expect([position.turns.length, solvePuzzle(position).ways]).toEqual([lostAt, 1]);
  });
});
