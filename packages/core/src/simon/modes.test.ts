import { beforeEach, describe, expect, it } from 'vitest';
import {
  after,
  begin,
  blunder,
  clear,
  next,
  otherThan,
  press,
  shown,
  timeout,
  upcoming,
} from '../../test/simon.ts';
import { simon } from './index.ts';

const { view, refusal } = simon;

describe('a goal', () => {
  it.each([8, 14, 20, 31])('of %i is won on completing that round', (goal) => {
    const almost = clear(begin({ goal }), goal - 1);
    expect(view(almost).status).toBe('playing');
    expect(view(clear(almost))).toMatchObject({
      status: 'won',
      phase: 'over',
      level: goal,
      expected: null,
      sequence: upcoming(almost),
      winner: null,
    });
    expect(view(blunder(almost))).toMatchObject({ status: 'lost', level: goal - 1 });
  });
});

describe('reverse', () => {
  let ready, pads;
  beforeEach(() => {
    ready = clear(begin({ mode: 'reverse' }), 3);
    pads = upcoming(ready);
  });

  it('shows the same sequence as the classic game, and takes it backwards', () => {
    expect(pads).toEqual(upcoming(clear(begin(), 3)));
    expect(view(clear(ready))).toMatchObject({ level: 4, pressed: pads.toReversed() });
  });

  it('names the pad that was due, counting from the end', () => {
    const lost = after(ready, next, shown, press(pads[3]), press(otherThan(pads[2])));
    expect(view(lost)).toMatchObject({ status: 'lost', expected: pads[2], sequence: pads });
  });
});

describe('a time limit', () => {
  it('is needed for a timeout', () => {
    expect(refusal(after(begin(), next, shown), timeout)).toBe('no-limit');
  });

  it('makes a timeout a mistake', () => {
    const ready = begin({ limitMs: 3000 });
    expect(view(after(ready, next, shown, timeout))).toMatchObject({
      status: 'lost',
      mistake: { player: 0, pad: null },
      expected: upcoming(ready)[0],
    });
  });
});

describe('a forgiving game', () => {
  let ready;
  beforeEach(() => {
    ready = clear(begin({ forgiving: true }), 2);
  });

  it('replays the round after a mistake, which is not counted as help', () => {
    const slipped = blunder(ready);
    expect(view(slipped)).toMatchObject({
      status: 'playing',
      phase: 'paused',
      level: 2,
      triesLeft: 2,
      out: [],
      expected: null,
      mistake: { pad: otherThan(upcoming(ready)[0]) },
    });
    expect(upcoming(slipped)).toEqual(upcoming(ready));
    expect(view(after(slipped, next, shown))).toMatchObject({ mistake: null, helped: false });
  });

  it('gives three tries at each round', () => {
    const lastTry = blunder(blunder(ready));
    expect(view(lastTry)).toMatchObject({ status: 'playing', triesLeft: 1 });
    expect(view(clear(lastTry))).toMatchObject({ level: 3, triesLeft: 3 });
    expect(view(blunder(lastTry))).toMatchObject({ status: 'lost', level: 2 });
  });
});

describe('add one', () => {
  const table = (players, more) => begin({ mode: 'add-one', players, ...more });
  let first;
  beforeEach(() => {
    [first] = upcoming(begin());
  });

  it('starts from one drawn pad; each player repeats the sequence and adds to it', () => {
    const repeated = after(table(2), next, shown, press(first));
    expect(view(repeated)).toMatchObject({ phase: 'input', adding: true, level: 0, player: 0 });
    const added = after(repeated, press('yellow'));
    expect(view(added)).toMatchObject({
      phase: 'cleared',
      adding: false,
      level: 1,
      player: 1,
      length: 2,
      winner: null,
    });
    expect(upcoming(added)).toEqual([first, 'yellow']);
    expect(upcoming(clear(added))).toEqual([first, 'yellow', 'red']);
  });

  it('goes round the table', () => {
    expect([0, 1, 2, 3, 4].map((rounds) => view(clear(table(3), rounds)).player)).toEqual([
      0, 1, 2, 0, 1,
    ]);
  });

  it('puts out a player who slips, and shows the same sequence to the next', () => {
    const ready = clear(table(4));
    const slipped = blunder(ready);
    expect(view(slipped)).toMatchObject({
      status: 'playing',
      phase: 'paused',
      out: [1],
      player: 2,
      triesLeft: 1,
      mistake: { player: 1 },
      winner: null,
    });
    expect(upcoming(slipped)).toEqual(upcoming(ready));
    expect(view(after(slipped, next, shown)).helped).toBe(false);
  });

  it('skips those who are out, and ends when one is left', () => {
    const twoLeft = clear(blunder(blunder(clear(table(4)))), 2);
    expect(view(twoLeft)).toMatchObject({ out: [1, 2], player: 3, winner: null });
    expect(view(blunder(twoLeft))).toMatchObject({
      status: 'lost',
      out: [1, 2, 3],
      winner: 0,
      expected: first,
    });
    expect(view(blunder(table(2))).winner).toBe(1);
  });

  it('gives each player three tries when forgiving', () => {
    const slipped = blunder(table(3, { forgiving: true }));
    expect(view(slipped)).toMatchObject({ player: 0, out: [], triesLeft: 2 });
    expect(view(blunder(blunder(slipped)))).toMatchObject({ player: 1, out: [0], triesLeft: 3 });
  });

  it('has no right pad to show when time runs out on the pad to add', () => {
    const late = after(table(2, { limitMs: 3000 }), next, shown, press(first), timeout);
    expect(view(late)).toMatchObject({ status: 'lost', expected: null, winner: 1 });
  });

  it('is won by everybody left at a goal', () => {
    expect(view(clear(table(2, { goal: 8 }), 8))).toMatchObject({ status: 'won', winner: null });
  });
});
