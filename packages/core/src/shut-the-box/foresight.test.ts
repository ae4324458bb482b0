import { describe, expect, it } from 'vitest';
import { everyBox, seedRolling } from '../../test/shut-the-box.ts';
import { begin, load, play, save } from '../index.ts';
import {
  advise,
  chanceNow,
  dealPuzzle,
  playPerfectly,
  review,
  reviewPuzzle,
  solvePuzzle,
} from './coach/index.ts';
import { shutTheBox } from './index.ts';
import { shutTheBoxMatch } from './match/index.ts';

const { deal, start, reduce, refusal, view } = shutTheBox;
const [ROLL, UNDO] = [{ type: 'roll' }, { type: 'undo' }];
const shut = (...tiles) => ({ type: 'shut', tiles });
/** Moves written as "r 65 u": a roll, the cards 6 and 5, and a turn taken back. */
const moves = (text) =>
  (text.match(/\S+/g) ?? []).map(
    (move) => ({ r: ROLL, u: UNDO })[move] ?? shut(...Array.from(move, Number)),
  );
const written = (turns) =>
  turns.map(({ dice, tiles }) => `${dice.join('+')}:${tiles.join('')}`).join(' ');

// It rolls 12, 11, 10, 7, then one die for 3 and for 2, and has one solution.
const PUZZLE = deal('daily:2027-01-03/114:15', { foresight: true });
const SOLUTION = '6+6:48 6+5:56 5+5:19 1+6:7 3:3 2:2';
const WIN = 'r 48 r 56 r 19 r 7 r 3 r 2';
const after = (text) => moves(text).reduce(reduce, start(PUZZLE));
const seen = (text) => view(after(text));

/** The ways to win, counted by playing every one through the rules. */
function playedWays(state) {
  const { status, phase, choices, diceAllowed } = view(state);
  if (status !== 'playing') return Number(status === 'won');
  const next =
    phase === 'roll'
      ? diceAllowed.map((dice) => ({ ...ROLL, dice }))
      : choices.map((tiles) => shut(...tiles));
  return next.reduce((total, move) => total + playedWays(reduce(state, move)), 0);
}

describe('a deal with foresight', () => {
  it('keeps a seed that can win, and otherwise finds one', () => {
    expect(deal(PUZZLE.seed, { foresight: true })).toStrictEqual(PUZZLE);
    expect(
      ['low-total', 'high-shut', 'never'].map(
        (oneDie) => deal('a', { oneDie, foresight: true }).seed,
      ),
    ).toMatchInlineSnapshot(`
      [
        "a:1",
        "a:1",
        "a:1",
      ]
    `);
    expect(deal('a'.repeat(200), { foresight: true }).seed.length).toBeLessThanOrEqual(200);
    expect(() => deal('a', { foresight: 1 })).toThrow(
      'Option "foresight" must be one of false, true.',
    );
  });

  it('is saved under the second rules, and a deal without it under the first', () => {
    const round = moves('r 39 u').reduce(
      (last, move) => play(shutTheBox, last, move),
      begin(shutTheBox, PUZZLE),
    );
    expect(save(shutTheBox, round).rules).toBe(2);
    expect(load(shutTheBox, save(shutTheBox, round)).playthrough).toStrictEqual(round);
    const plain = deal('a', { foresight: false });
    expect([Object.keys(plain).length, shutTheBox.rulesOf(plain)]).toEqual([4, 1]);
    expect(shutTheBox.parseDeal({ ...plain, foresight: 'yes' })).toBeUndefined();
  });

  it('has no place in a match', () => {
    const match = shutTheBoxMatch.deal('a');
    expect(shutTheBoxMatch.parseDeal({ ...match, foresight: true })).toStrictEqual(match);
    expect(shutTheBoxMatch.parseAction(UNDO)).toBeUndefined();
  });

  it.each(everyBox.filter(({ scoring }) => scoring === 'golf'))(
    'of $tiles cards, $oneDie, is won by the coach on the rolls shown',
    (rules) => {
      for (const seed of 'abc') {
        const dealt = deal(seed, { ...rules, foresight: true });
        const first = view(start(dealt));
        const { status, turns } = view(playPerfectly(dealt).reduce(reduce, start(dealt)));
        expect(status).toBe('won');
        expect(turns).toEqual(solvePuzzle(first).solution);
        const shown =
          rules.oneDie === 'high-shut'
            ? turns.map(({ dice }, at) => first.upcoming[at].slice(0, dice.length))
            : first.upcoming;
        expect(turns.map(({ dice }) => dice)).toEqual(shown);
        if (rules.tiles < 12) expect(solvePuzzle(first).ways).toBe(playedWays(start(dealt)));
      }
    },
  );
});

describe('the rolls to come', () => {
  it('are shown as they will fall, until they are made', () => {
    const rolls = [[6, 6], [6, 5], [5, 5], [1, 6], [3], [2]];
    expect(seen('')).toMatchObject({ foresight: true, upcoming: rolls, stuck: false });
    expect([seen('r').upcoming, seen('r 48').upcoming]).toEqual([rolls.slice(1), rolls.slice(1)]);
    expect(seen(WIN)).toMatchObject({ status: 'won', upcoming: [], stuck: false });
  });

  it('are no more than the cards', () => {
    const dealt = { ...PUZZLE, oneDie: 'high-shut', seed: seedRolling([1, 1], [1, 1]) };
    expect(view(start(dealt)).upcoming).toHaveLength(9);
  });

  it('warn of a dead roll, which loses if it is made', () => {
    const line = 'r 39 r 56 r 28 r 7';
    expect(seen('r 39 r 56 r 28').stuck).toBe(false);
    expect(seen('r 39 r 56 r 28 r').stuck).toBe(false);
    expect(seen(line)).toMatchObject({ status: 'playing', stuck: true });
    expect(seen(`${line} r`)).toMatchObject({ status: 'lost', stuck: false, upcoming: [] });
  });
});

describe('taking a turn back', () => {
  it('returns to the latest choice of cards, and is counted', () => {
    expect(seen('r 93 u')).toEqual({ ...seen('r'), undos: 1 });
    expect(seen('r 93 r 56 r u')).toEqual({ ...seen('r 93 r'), undos: 1 });
    expect(written(seen('r 93 r 56 r u').turns)).toBe('6+6:39');
    expect(seen(`r 39 r 56 u u ${WIN.slice(2)}`)).toMatchObject({
      status: 'won',
      undos: 2,
      rolls: 6,
    });
  });

  it('needs a turn, and foresight', () => {
    const plain = moves('r 48').reduce(reduce, start(deal(PUZZLE.seed)));
    expect(
      [after(''), after('r'), after('r 48 u'), plain].map((state) => refusal(state, UNDO)),
    ).toEqual(Array(4).fill('nothing-to-undo'));
    expect(shutTheBox.parseAction({ ...UNDO, stray: 1 })).toStrictEqual(UNDO);
  });
});

describe('the solver for known rolls', () => {
  it('counts the ways, and gives one with its next move', () => {
    const plan = solvePuzzle(seen(''));
    expect([plan.ways, written(plan.solution), plan.hint]).toEqual([
      1,
      SOLUTION,
      { ...ROLL, dice: 2 },
    ]);
    expect(solvePuzzle(seen('r'))).toEqual({ ...plan, hint: shut(4, 8) });
    expect(solvePuzzle(seen('r 48 r 56 r 19 r 7')).hint).toEqual({ ...ROLL, dice: 1 });
  });

  it('hints to go back once no way is left, and nothing at the end', () => {
    expect(solvePuzzle(seen('r 39'))).toEqual({ ways: 0, solution: [], hint: UNDO });
    expect(solvePuzzle(seen(WIN))).toEqual({ ways: 1, solution: [], hint: null });
    expect(() => solvePuzzle(view(start(deal('a'))))).toThrow(
      'The box was not dealt with "foresight".',
    );
  });

  it("informs the coach's advice and chances", () => {
    expect([seen('r'), seen('r 39')].map(chanceNow)).toEqual([1, 0]);
    expect([advise(seen('r')), advise(seen('r 39'))]).toEqual([shut(4, 8), { ...ROLL, dice: 2 }]);
    expect(review(PUZZLE, moves('r 39 r 56 u u 48')).steps.map((step) => step.shut)).toEqual([
      [4, 8],
    ]);
  });

  it('reviews where the box became unwinnable', () => {
    const { ways, turns, lostAt, solution } = reviewPuzzle(
      PUZZLE,
      moves('r 39 r u 48 r 56 r 37 r'),
    );
    expect([ways, lostAt, written(solution)]).toEqual([1, 2, SOLUTION]);
    expect([written(turns), turns.map((turn) => turn.ways)]).toEqual([
      '6+6:48 6+5:56 5+5:37 1+6:',
      [1, 1, 0, 0],
    ]);
    expect(reviewPuzzle(PUZZLE, moves('r 39')).lostAt).toBe(0);
  });

  it.each(['', 'r', 'r 48 r', WIN])('finds no fault in "%s"', (line) => {
    const { lostAt, solution } = reviewPuzzle(PUZZLE, moves(line));
    expect([lostAt, written(solution)]).toEqual([null, SOLUTION]);
  });

  it("gives the player's own solution where there are several", () => {
    const easy = deal('daily:2026-12-28/67:2', { foresight: true });
    const own = reviewPuzzle(easy, moves('r 35'));
    expect([own.ways, own.turns[0].ways, own.solution[0].tiles]).toEqual([12, 4, [3, 5]]);
  });
});

describe('a graded puzzle', () => {
  it.each([
    [undefined, 40, Infinity],
    [2, 20, 39],
    [3, 13, 19],
    [4, 9, 12],
    [5, 5, 8],
    [6, 4, 4],
    [7, 2, 3],
  ])('at level %s has %i to %s ways', (level, fewest, most) => {
    const ways = playedWays(start(dealPuzzle('a', level)));
    expect(ways).toBeGreaterThanOrEqual(fewest);
    expect(ways).toBeLessThanOrEqual(most);
  });

  it('refuses a bad level or seed, and condenses a long seed', () => {
    expect(() => dealPuzzle('a', 8)).toThrow('Option "level" must be one of 1, 2, 3, 4, 5, 6, 7.');
    expect(() => dealPuzzle(1)).toThrow('The seed must be a string.');
    expect(shutTheBox.parseDeal(dealPuzzle('a'.repeat(201)))).toBeDefined();
  });
});

describe('a deal that lists its rolls', () => {
  const listed = dealPuzzle('listed', 7);
  const { rolls } = listed;

  it('shows them, rolls them, and is saved whole', () => {
    expect(view(start(listed)).upcoming).toEqual(rolls);
    const round = playPerfectly(listed).reduce(
      (last, move) => play(shutTheBox, last, move),
      begin(shutTheBox, listed),
    );
    const { status, turns } = view(round.state);
    expect([status, turns.map(({ dice }) => dice)]).toEqual(['won', rolls]);
    expect(load(shutTheBox, save(shutTheBox, round)).playthrough).toStrictEqual(round);
    expect(refusal(start(listed), { ...ROLL, dice: 1 })).toBe('dice-not-allowed');
  });

  it('is advised on and reviewed after any first choice', () => {
    const rolled = reduce(start(listed), ROLL);
    const ends = view(rolled).choices.map((tiles) => {
      const actions = [ROLL, shut(...tiles)];
      let state = actions.reduce(reduce, start(listed));
      for (let action; (action = advise(view(state))); state = reduce(state, action))
        actions.push(action);
      const { lostAt, solution } = reviewPuzzle(listed, actions);
      expect(solution.map(({ dice }) => dice)).toEqual(rolls);
      return `${view(state).status} ${lostAt}`;
    });
    expect(new Set(ends)).toEqual(new Set(['won null', 'lost 0']));
    expect(() => review(listed, [])).toThrow('use reviewPuzzle');
  });

  it.each([
    ['are no list', { rolls: 'abc' }],
    ['run out', { rolls: rolls.slice(1) }],
    ['go on too long', { rolls: [...rolls, [1, 1, 1]] }],
    ['have a seven', { rolls: Array(6).fill([7, 3, 3]) }],
    ['have four dice', { rolls: Array(6).fill([4, 3, 3, 3]) }],
    ['have a gap', { rolls: [...rolls, undefined] }],
    ['come with a choice of dice', { oneDie: 'high-shut' }],
  ])('is refused if they %s', (_, change) => {
    expect(shutTheBox.parseDeal({ ...listed, ...change })).toBeUndefined();
  });

  it('loses them without foresight, and so in a match', () => {
    expect(shutTheBox.parseDeal({ ...listed, foresight: undefined })).not.toHaveProperty('rolls');
    const match = shutTheBoxMatch.deal('a', { tiles: 12, oneDie: 'never' });
    expect(shutTheBoxMatch.parseDeal({ ...match, foresight: true, rolls })).toStrictEqual(match);
  });
});
