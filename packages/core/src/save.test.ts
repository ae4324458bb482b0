import { describe, expect, it } from 'vitest';
import { begin, play, replay } from './playthrough.ts';
import { proverb } from './proverb/index.ts';
import { load, save } from './save.ts';
import { simon } from './simon/index.ts';
import { word } from './word/index.ts';

const guess = (letter) => ({ type: 'guess', letter });
const deal = { word: 'kiwi', mode: 'classic', alsoWins: [], clue: null };
const actions = [guess('i'), guess('z')];
const SAVE = { format: 1, game: 'word', rules: 1, deal, actions };
const stateAfter = (...tried) => ({ deal, status: 'playing', tried });
const ROUND = { deal, actions, state: stateAfter('i', 'z') };

describe('a playthrough', () => {
  it('begins with no actions, and keeps each accepted one without its stray fields', () => {
    const first = begin(word, deal);
    expect(first).toStrictEqual({ deal, actions: [], state: stateAfter() });
    const second = play(word, first, { ...guess('i'), stray: 1 });
    expect(play(word, second, guess('z'))).toStrictEqual(ROUND);
  });

  it.each([guess('i'), { type: 'dance' }, null])('stays the same object after %j', (action) => {
    expect(play(word, ROUND, action)).toBe(ROUND);
  });

  it('replays to a state for each action, refused or not', () => {
    expect(replay(word, deal, [guess('i'), ...actions])).toEqual([
      ...[stateAfter(), stateAfter('i'), stateAfter('i'), stateAfter('i', 'z')],
    ]);
  });
});

describe('a save', () => {
  it('holds the versions, the deal and the actions, and no state', () => {
    expect(save(word, ROUND)).toStrictEqual(SAVE);
  });

  it('names the second rules only for a deal that needs them', () => {
    const rulesOf = (game, options) => save(game, begin(game, game.deal('s', options))).rules;
    const words = [{}, { language: 'en' }, { mode: 'classic', misses: 6 }];
    const proverbs = [{ mustFit: false }, { language: 'en' }, { mustFit: true }];
    expect(words.map((options) => rulesOf(word, options))).toEqual([1, 2, 2]);
    expect(proverbs.map((options) => rulesOf(proverb, options))).toEqual([1, 2, 2]);
    expect([rulesOf(simon), rulesOf({ ...simon, rules: 3 })]).toEqual([1, 3]);
  });

  it('loads from a value or from JSON text', () => {
    expect(load(word, SAVE)).toStrictEqual({ ok: true, playthrough: ROUND });
    expect(load(word, JSON.stringify(SAVE))).toStrictEqual({ ok: true, playthrough: ROUND });
  });

  it.each([null, undefined, 7, [], {}, '', '{"format":1', 'null'])('is not %j', (raw) => {
    expect(load(word, raw)).toStrictEqual({
      ok: false,
      error: 'not-a-save',
      message: 'This is not a save: it has no format version.',
    });
  });

  it.each([
    [{ format: 0 }, 'not-a-save', 'This is not a save: it has no format version.'],
    [{ format: 2, game: 'chess' }, 'newer', 'The save is in a newer format.'],
    [{ game: 'simon' }, 'other-game', 'The save is not of "word".'],
    [{ rules: 0 }, 'not-a-save', 'The save lacks its rules version or its actions.'],
    [{ actions: 'iz' }, 'not-a-save', 'The save lacks its rules version or its actions.'],
    [{ rules: 3, deal: null }, 'newer', 'The save was played under newer rules.'],
    [{ deal: {} }, 'bad-deal', 'The deal in the save is not valid.'],
    [{ actions: [7] }, 'bad-action', 'Action 1 in the save is not a legal move.'],
    [
      { actions: [...actions, guess('I')] },
      'bad-action',
      'Action 3 in the save is not a legal move.',
    ],
  ])('with %j is refused as %s', (change, error, message) => {
    expect(load(word, { ...SAVE, ...change })).toStrictEqual({ ok: false, error, message });
  });
});
