import { describe, expect, it } from 'vitest';
import { add, cardsUpTo } from '../../../test/shut-the-box.ts';
import { shutTheBoxMatch } from './index.ts';

const { deal, start, reduce, refusal, view, parseDeal, parseAction } = shutTheBoxMatch;
const ROLL = { type: 'roll' };
const PASS = { type: 'pass' };
const seats = (...computers) => computers.map((computer, i) => ({ name: `Seat ${i}`, computer }));
const shuts = (state) => view(state).box.choices.map((tiles) => ({ type: 'shut', tiles }));

function finishBox(state) {
  // No box takes more than twelve turns, and a finished one refuses a roll.
  for (let move = 0; move < 24; move++) state = reduce(state, shuts(state)[0] ?? ROLL);
  return state;
}

describe('dealing a match', () => {
  it('seats two people for one round of the standard box', () => {
    expect([shutTheBoxMatch.id, shutTheBoxMatch.rules]).toEqual(['shut-the-box/match', 1]);
    expect(deal('seed')).toStrictEqual({
      seed: 'seed',
      tiles: 9,
      oneDie: 'low-total',
      scoring: 'golf',
      rounds: 1,
      players: [
        { name: 'Player 1', computer: false },
        { name: 'Player 2', computer: false },
      ],
    });
  });

  it('trims names and drops stray fields', () => {
    const players = [
      { name: ` ${'a'.repeat(20)} `, age: 9 },
      { name: 'b', computer: true },
    ];
    expect(deal('seed', { players }).players).toStrictEqual([
      { name: 'a'.repeat(20), computer: false },
      { name: 'b', computer: true },
    ]);
    expect(parseAction({ ...PASS, to: 2 })).toStrictEqual(PASS);
  });

  it.each([
    ['ab', 'must list 2 to 4 players'],
    [seats(false), 'must list 2 to 4 players'],
    [seats(false, false, false, false, false), 'must list 2 to 4 players'],
    [[null, null], 'must give each player a name'],
    [[{ name: 'a' }, { name: 7 }], 'must give each player a name'],
    [[{ name: 'a' }, { name: ' ' }], 'needs names of 1 to 20 characters'],
    [[{ name: 'a' }, { name: 'b'.repeat(21) }], 'needs names of 1 to 20 characters'],
    [[{ name: 'a' }, { name: 'b' }, { name: 'a ' }], 'has the name "a" twice'],
    [seats(false, 'yes'), 'needs "computer" to be true or false'],
  ])('refuses the players %j', (players, problem) => {
    expect(() => deal('seed', { players })).toThrow(`Option "players" ${problem}.`);
    expect(parseDeal({ ...deal('seed'), players })).toBeUndefined();
  });

  it('refuses other numbers of rounds, and bad rules for the box', () => {
    expect(() => deal('seed', { rounds: 2 })).toThrow('Option "rounds" must be one of 1, 3, 5.');
    expect(() => deal('seed', { tiles: 8 })).toThrow('"tiles"');
    expect(parseDeal({ ...deal('seed'), rounds: 2 })).toBeUndefined();
    expect(parseDeal({ ...deal('seed'), tiles: 8 })).toBeUndefined();
  });
});

describe('playing a match', () => {
  it('gives each seat a fresh box in each round, and adds up the scores', () => {
    let state = start(
      deal('parlour', { players: seats(false, true, false), rounds: 3, tiles: 10 }),
    );
    const sheet = [[], [], []];
    for (const round of [1, 2, 3]) {
      for (const seat of [0, 1, 2]) {
        expect(view(state)).toMatchObject({
          status: 'playing',
          rounds: 3,
          round,
          seat,
          winners: [],
        });
        expect(view(state).box).toMatchObject({ open: cardsUpTo(10), dice: [] });
        expect(view(state).players.map((player) => player.scores)).toEqual(sheet);
        state = finishBox(state);
        sheet[seat].push(view(state).box.score);
        expect(view(state).players[seat]).toMatchObject({
          scores: sheet[seat],
          total: add(sheet[seat]),
        });
        state = reduce(state, PASS);
      }
    }
    expect(refusal(state, PASS)).toBe('game-over');
    expect(sheet.join(' ')).toMatchInlineSnapshot(`"13,8,5 30,17,40 25,17,25"`);
  });

  it('passes the box only when it is finished, and then allows nothing else', () => {
    const fresh = start(deal('seed'));
    expect(refusal(fresh, PASS)).toBe('box-unfinished');
    expect(refusal(fresh, { type: 'shut', tiles: [1] })).toBe('not-rolled');
    expect(refusal(finishBox(fresh), ROLL)).toBe('box-finished');
  });

  it.each([
    [[false, true], -1, [0], 'won'],
    [[false, true], 1, [1], 'lost'],
    [[false, true], 0, [0, 1], 'won'],
    [[true, false], 1, [1], 'won'],
  ])('with computers %j and a gap of %i has winners %j', (computers, gap, winners, status) => {
    const first = finishBox(start(deal('seed', { players: seats(...computers) })));
    const last = finishBox(reduce(first, PASS));
    const earlier = [view(last).box.score + gap];
    expect(view({ ...last, earlier })).toMatchObject({ winners, status });
  });
});

it('names that differ only in case are refused in a new match, and open in a stored one', () => {
  const players = ['ann', 'Ann'].map((name) => ({ name, computer: false }));
  expect(() => deal('', { players })).toThrow('has the name "Ann" twice');
  const stored = { ...shutTheBoxMatch.deal(''), players };
  expect(shutTheBoxMatch.parseDeal(stored)).toEqual(stored);
});
