import { describe, expect, it } from 'vitest';
import {
  proverb,
  shutTheBox,
  simon,
  simonPads,
  standardProverbs,
  starterWords,
  word,
} from './index.ts';
import { shutTheBoxMatch } from './shut-the-box/match/index.ts';

const press = (pad) => ({ type: 'press', pad });
const roll = { type: 'roll' };

describe.each([
  { game: proverb, names: 'proverbs, clue, language, mustFit', move: { type: 'give-up' } },
  {
    game: word,
    names: 'words, skip, mode, clue, language, misses, marking',
    move: { type: 'guess', letter: 'z' },
  },
  { game: shutTheBox, names: 'tiles, oneDie, scoring, foresight', move: roll },
  { game: shutTheBoxMatch, names: 'players, rounds, tiles, oneDie, scoring', move: roll },
  { game: simon, names: 'mode, goal, limitMs, players, forgiving, pace', move: { type: 'next' } },
])('any game: $game.id', ({ game, names, move }) => {
  it('names an unknown option, and lists its own', () => {
    expect(() => game.deal('seed', { colour: 'red' })).toThrow(
      new RangeError(`Option "colour" is unknown; the options are ${names}.`),
    );
  });

  it('takes an undefined option as one left out', () => {
    const options = Object.fromEntries(names.split(', ').map((name) => [name, undefined]));
    expect(game.deal('seed', Object.freeze(options))).toStrictEqual(game.deal('seed'));
  });

  it.each([undefined, 42, ['seed']])('refuses the seed %j', (seed) => {
    expect(() => game.deal(seed)).toThrow(new TypeError('The seed must be a string.'));
  });

  it.each([[null], ['classic'], [[]]])('refuses the options %j', (options) => {
    expect(() => game.deal('seed', options)).toThrow(
      new TypeError('The options must be an object.'),
    );
  });

  it('parses what it deals from an empty, huge, astral or broken seed', () => {
    for (const seed of ['', 'x'.repeat(10_000), '🎲𐐀', '\ud800']) {
      const deal = game.deal(seed);
      expect(game.parseDeal(JSON.parse(JSON.stringify(deal)))).toStrictEqual(deal);
    }
  });

  it('shrugs off what is no action and no deal', () => {
    const state = game.start(game.deal('seed'));
    const fields = { index: '1', text: 1, letter: 1, tiles: 1, pad: 'pink' };
    const spoiled = ['flip', 'guess', 'shut', 'press'].map((type) => ({ type, ...fields }));
    for (const junk of [undefined, null, 7, 'roll', [], {}, ...spoiled]) {
      expect(game.reduce(state, junk)).toBe(state);
      expect(game.refusal(state, junk)).toBe('malformed');
      expect(game.parseDeal(junk)).toBeUndefined();
    }
    expect(game.refusal(state, move)).toBeNull();
    expect(game.reduce(state, move)).not.toEqual(state);
  });
});

it.each([
  { game: proverb, ending: [{ type: 'give-up' }], late: { type: 'guess', text: 'late' } },
  { game: word, ending: [{ type: 'guess', letter: 'z' }], late: { type: 'guess', letter: 'a' } },
  { game: shutTheBox, ending: [roll], late: roll, from: { open: 256, rolls: 1 } },
  {
    game: simon,
    ending: [{ type: 'next' }, { type: 'shown' }, ...simonPads.map(press)],
    late: { type: 'next' },
  },
])('refuses a move once $game.id is over', ({ game, ending, late, from }) => {
  const over = ending.reduce(game.reduce, { ...game.start(game.deal('seed')), ...from });
  expect(game.refusal(over, late)).toBe('game-over');
  expect(game.reduce(over, late)).toBe(over);
});

it('freezes the lists that it deals from, so that sorting one cannot change a deal', () => {
  expect([simonPads, standardProverbs, starterWords].map(Object.isFrozen)).toEqual([
    true,
    true,
    true,
  ]);
});
