import { describe, expect, it } from 'vitest';
import { simon } from './index.ts';

const { deal, parseDeal, parseAction } = simon;
const LIMIT = 'Option "limitMs" must be null or a whole number from 1 to 3600000.';

describe('a deal', () => {
  it('has the standard rules unless told otherwise', () => {
    expect(simon).toMatchObject({ id: 'simon', rules: 1 });
    expect(deal('s')).toStrictEqual({
      seed: 's',
      mode: 'classic',
      goal: null,
      limitMs: null,
      players: 1,
      forgiving: false,
      pace: 'normal',
    });
    expect(deal('s', { mode: 'add-one' }).players).toBe(2);
  });

  it.each([
    [{ mode: 'hard' }, 'Option "mode" must be one of "classic", "reverse", "add-one".'],
    [{ goal: 9 }, 'Option "goal" must be one of null, 8, 14, 20, 31.'],
    [{ limitMs: 0 }, LIMIT],
    [{ limitMs: 3_600_001 }, LIMIT],
    [{ limitMs: '3000' }, LIMIT],
    [{ players: 2 }, 'Option "players" must be one of 1.'],
    [{ mode: 'add-one', players: 1 }, 'Option "players" must be one of 2, 3, 4.'],
    [{ forgiving: 1 }, 'Option "forgiving" must be one of false, true.'],
    [{ pace: 'fast' }, 'Option "pace" must be one of "normal", "slow".'],
  ])('refuses %j, as an option and in a save', (options, message) => {
    expect(() => deal('s', options)).toThrow(message);
    expect(parseDeal({ ...deal('s'), ...options })).toBeUndefined();
  });

  it('takes limits from a millisecond to an hour', () => {
    expect([1, 3_600_000].map((limitMs) => deal('s', { limitMs }).limitMs)).toEqual([1, 3_600_000]);
  });

  it('is parsed without stray fields, and only when whole', () => {
    expect(parseDeal({ ...deal('s'), stray: 1 })).toStrictEqual(deal('s'));
    for (const name of Object.keys(deal('s'))) {
      expect(parseDeal({ ...deal('s'), [name]: undefined })).toBeUndefined();
    }
  });

  it('stays small whatever the seed', () => {
    const seed = 'x'.repeat(100_000);
    expect(parseDeal(deal(seed))).toStrictEqual(deal(seed));
    expect(parseDeal({ ...deal('s'), seed })).toBeUndefined();
  });
});

describe('an action', () => {
  it('is parsed without stray fields', () => {
    expect(parseAction({ type: 'press', pad: 'red', at: 1 })).toStrictEqual({
      type: 'press',
      pad: 'red',
    });
    expect(parseAction({ type: 'next', pad: 'red' })).toStrictEqual({ type: 'next' });
  });

  it.each([null, 'next', { type: 'press' }, { type: 'press', pad: 'pink' }, { type: 'skip' }])(
    'cannot be %j',
    (raw) => {
      expect(parseAction(raw)).toBeUndefined();
    },
  );
});
