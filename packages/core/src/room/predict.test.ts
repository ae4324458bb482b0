import { expect, test } from 'vitest';
import { shutTheBox } from '../shut-the-box/index.ts';
import { simon } from '../simon/index.ts';
import { word } from '../word/index.ts';
import { predictView } from './index.ts';

/** Plays a round, checks each prediction against the rules, and gives the moves that had one. */
function predicted(game, deal, choose) {
  let state = game.start(deal);
  const views = [game.view(state)];
  const types = new Set();
  while (views.at(-1).status === 'playing') {
    const action = choose(views.at(-1), state);
    const prediction = predictView(game.id, views, action);
    state = game.reduce(state, action);
    views.push(game.view(state));
    if (prediction === null) continue;
    expect(prediction).toEqual(views.at(-1));
    types.add(action.type);
  }
  return [...types];
}

test.each([{}, { tiles: 12, scoring: 'digital', oneDie: 'high-shut' }])(
  'shutting cards is predicted, and no roll: %j',
  (options) => {
    for (const seed of 'abcdef') {
      const choose = ({ phase, choices }) =>
        phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: choices[0] };
      expect(predicted(shutTheBox, shutTheBox.deal(seed, options), choose)).toEqual(['shut']);
    }
  },
);

test.each([
  ['classic', 8],
  ['reverse', 3],
])("Simon's presses are predicted, and no new pad: %s, to level %i", (mode, last) => {
  const choose = ({ phase, level, pressed }, { sequence }) => {
    if (phase !== 'input') return { type: phase === 'showing' ? 'shown' : 'next' };
    const due = sequence.at(mode === 'reverse' ? -1 - pressed.length : pressed.length);
    return { type: 'press', pad: level < last ? due : due === 'red' ? 'blue' : 'red' };
  };
  expect(predicted(simon, simon.deal('a', { mode, goal: 8, forgiving: true }), choose)).toEqual([
    'shown',
    'press',
  ]);
});

test("Simon's pause is predicted with its warning, and a second look as help", () => {
  const types = ['next', 'pause', 'next', 'shown', 'pause', 'next', 'pause', 'next', 'shown'];
  const choose = (_, { sequence }) =>
    types.length > 0
      ? { type: types.shift() }
      : { type: 'press', pad: sequence[0] === 'red' ? 'blue' : 'red' };
  expect(predicted(simon, simon.deal('a'), choose)).toEqual(['pause', 'shown', 'press']);
});

test('a refused move, a guess, and a press whose cues were not seen are left to the server', () => {
  const viewAfter = (game, ...actions) =>
    game.view(actions.reduce(game.reduce, game.start(game.deal('a'))));
  expect(
    predictView('shut-the-box', [viewAfter(shutTheBox)], { type: 'shut', tiles: [1] }),
  ).toBeNull();
  expect(predictView('word', [viewAfter(word)], { type: 'guess', letter: 'a' })).toBeNull();
  const press = { type: 'press', pad: 'red' };
  expect(predictView('simon', [viewAfter(simon, { type: 'next' })], press)).toBeNull();
  expect(
    predictView('simon', [viewAfter(simon, { type: 'next' }, { type: 'shown' })], press),
  ).toBeNull();
});
