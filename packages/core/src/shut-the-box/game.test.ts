import { describe, expect, it } from 'vitest';
import { add, boxWith, cardsUpTo, seedRolling, subsetsOf } from '../../test/shut-the-box.ts';
import { shutTheBox } from './index.ts';

const { deal, start, reduce, refusal, view, parseAction, parseDeal } = shutTheBox;
const ROLL = { type: 'roll' };
const shut = (...tiles) => ({ type: 'shut', tiles });
const rolled = (pair, open = cardsUpTo(9), options = {}) =>
  reduce(boxWith(open, options, seedRolling(pair)), ROLL);

describe('a deal', () => {
  it('opens with nine cards and no dice rolled', () => {
    expect([shutTheBox.id, shutTheBox.rules]).toEqual(['shut-the-box', 2]);
    expect(view(start(deal('seed')))).toStrictEqual({
      status: 'playing',
      phase: 'roll',
      tiles: 9,
      oneDie: 'low-total',
      scoring: 'golf',
      open: [1, 2, 3, 4, 5, 6, 7, 8, 9],
      dice: [],
      total: 0,
      rolls: 0,
      diceAllowed: [2],
      choices: [],
      score: 45,
      foresight: false,
      upcoming: [],
      turns: [],
      undos: 0,
      stuck: false,
    });
  });

  it.each([10, 12])('can have %i cards', (tiles) => {
    expect(view(start(deal('seed', { tiles }))).open).toEqual(cardsUpTo(tiles));
  });

  it.each([
    [{ tiles: 11 }, 'Option "tiles" must be one of 9, 10, 12.'],
    [{ oneDie: true }, 'Option "oneDie" must be one of "low-total", "high-shut", "never".'],
    [{ scoring: 'Golf' }, 'Option "scoring" must be one of "golf", "missionary", "digital".'],
  ])('names the bad option in %j', (options, message) => {
    expect(() => deal('seed', options)).toThrow(message);
  });

  it('parses without stray fields, and not with a field missing or wrong', () => {
    const good = deal('seed', { tiles: 12, oneDie: 'never', scoring: 'digital' });
    expect(parseDeal({ ...good, extra: 1 })).toStrictEqual(good);
    for (const field of Object.keys(good)) {
      expect(parseDeal({ ...good, [field]: undefined })).toBeUndefined();
      expect(parseDeal({ ...good, [field]: 11 })).toBeUndefined();
    }
  });

  it('condenses a very long seed, and refuses to parse one', () => {
    const longest = 'x'.repeat(200);
    expect(parseDeal(deal(longest)).seed).toBe(longest);
    expect(parseDeal({ ...deal(''), seed: `${longest}x` })).toBeUndefined();
    expect(deal(`${longest}a`).seed).toMatch(/^\d+(-\d+){3}$/);
    expect(deal(`${longest}a`).seed).not.toBe(deal(`${longest}b`).seed);
  });
});

describe('a roll', () => {
  const rollsOf = (seed, count) =>
    Array.from({ length: count }, (_, rolls) => reduce({ ...start(deal(seed)), rolls }, ROLL).dice);

  it('is fixed by the seed for ever', () => {
    expect(rollsOf('parlour', 6).join(' ')).toMatchInlineSnapshot(`"2,1 4,3 1,3 6,6 6,5 3,1"`);
    expect(rollsOf('', 6).join(' ')).toMatchInlineSnapshot(`"4,5 6,1 5,2 3,3 4,2 3,2"`);
  });

  it('shows each of the 36 pairs about equally often', { tags: 'sweep' }, () => {
    const counts = new Map();
    for (const pair of rollsOf('fair', 36_000).map(String)) {
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
    const faces = cardsUpTo(6);
    expect(new Set(counts.keys())).toEqual(
      new Set(faces.flatMap((a) => faces.map((b) => `${a},${b}`))),
    );
    // Fair dice stay under this chi-squared figure 999 times in 1,000.
    expect(add([...counts.values()].map((n) => (n - 1000) ** 2 / 1000))).toBeLessThan(66.6);
  });

  it('happens once a turn', () => {
    const state = rolled([4, 6]);
    expect(view(state)).toMatchObject({ phase: 'shut', dice: [4, 6], total: 10, rolls: 1 });
    expect(refusal(state, ROLL)).toBe('already-rolled');
  });

  it('is the same whatever was shut, and one die is the first of its pair', () => {
    const first = reduce(boxWith([1, 2, 3, 5], {}, seedRolling([2, 3], [1, 6])), ROLL);
    expect(reduce(reduce(first, shut(2, 3)), ROLL).dice).toEqual([1]);
    const roomy = { ...first, open: start(first.deal).open };
    expect(reduce(reduce(roomy, shut(5)), ROLL).dice).toEqual([1, 6]);
    expect(reduce(reduce(roomy, shut(1, 4)), ROLL).dice).toEqual([1, 6]);
  });

  it.each([
    ['low-total', [1, 2, 3], [1]],
    ['low-total', [6], [1]],
    ['low-total', [1, 6], [2]],
    ['low-total', [7], [2]],
    ['high-shut', [1, 2, 3, 4, 5, 6], [1, 2]],
    ['high-shut', [1], [1, 2]],
    ['high-shut', [7], [2]],
    ['never', [1], [2]],
  ])('under %s with %j open may use %j dice', (oneDie, open, allowed) => {
    const state = boxWith(open, { oneDie });
    expect(view(state).diceAllowed).toEqual(allowed);
    expect(reduce(state, ROLL).dice).toHaveLength(allowed.at(-1));
    expect(reduce(state, { ...ROLL, dice: 2 })).toEqual(reduce(state, ROLL));
    const one = { ...ROLL, dice: 1 };
    expect([refusal(state, one), reduce(state, one).dice.length]).toEqual(
      allowed.includes(1) ? [null, 1] : ['dice-not-allowed', 0],
    );
  });

  it('loses the game when no cards match it', () => {
    expect(view(rolled([1, 1], [1, 3, 9]))).toMatchObject({
      status: 'lost',
      phase: 'over',
      dice: [1, 1],
      choices: [],
      score: 13,
    });
  });
});

describe('shutting cards', () => {
  it('takes any number of cards in any order, and keeps the dice in view', () => {
    expect(view(reduce(rolled([4, 6]), shut(3, 1, 4, 2)))).toMatchObject({
      status: 'playing',
      phase: 'roll',
      open: [5, 6, 7, 8, 9],
      dice: [4, 6],
      choices: [],
    });
  });

  it.each([
    [[], 'no-tiles'],
    [[9], 'wrong-sum'],
    [[9, 2], 'wrong-sum'],
    [[7, 3], 'tile-not-open'],
    [[10], 'tile-not-open'],
  ])('refuses %j for a 10 as %s', (tiles, reason) => {
    expect(refusal(rolled([4, 6], [1, 2, 7, 9]), shut(...tiles))).toBe(reason);
  });

  it('waits for a roll', () => {
    expect(refusal(start(deal('seed')), shut(1))).toBe('not-rolled');
    expect(refusal(reduce(rolled([2, 3]), shut(5)), shut(1, 4))).toBe('not-rolled');
  });

  it.each(['golf', 'missionary', 'digital'])('wins with the last, scoring 0 in %s', (scoring) => {
    const won = reduce(rolled([4, 6], [1, 9], { scoring }), shut(9, 1));
    expect(view(won)).toMatchObject({ status: 'won', phase: 'over', open: [], score: 0 });
  });

  it('offers the highest cards first, in lists that cannot be spoiled', () => {
    const { choices, open, diceAllowed } = view(rolled([3, 4]));
    expect(choices).toEqual([[7], [1, 6], [2, 5], [3, 4], [1, 2, 4]]);
    expect([choices, choices[0], open, diceAllowed].every(Object.isFrozen)).toBe(true);
  });

  it('shares its lists between views, so that a screen can compare them by identity', () => {
    const [first, second] = [view(rolled([3, 4])), view(rolled([2, 5]))];
    expect(second.open).toBe(first.open);
    expect(second.choices).toBe(first.choices);
  });

  it('offers just what brute force finds, for every board and total', { tags: 'sweep' }, () => {
    const sets = subsetsOf(cardsUpTo(12));
    const empty = boxWith([], { tiles: 12 });
    for (const total of cardsUpTo(12)) {
      const answers = sets.filter((set) => add(set) === total).reverse();
      const dice = total > 6 ? [6, total - 6] : [total];
      const offered = sets.map((_, open) => view({ ...empty, phase: 'shut', open, dice }).choices);
      const found = sets.map((open) => answers.filter((set) => set.every((c) => open.includes(c))));
      expect(JSON.stringify(offered)).toBe(JSON.stringify(found));
    }
  });

  it('answers a one-die roll of 1 with card 1 alone', () => {
    expect(view(rolled([1, 5], [1, 2])).choices).toEqual([[1]]);
    expect(view(rolled([1, 5], [2, 4])).status).toBe('lost');
  });
});

it.each([
  ['golf', [1, 2, 5], 8],
  ['missionary', [1, 2, 5], 3],
  ['digital', [1, 2, 5], 125],
  ['digital', [1, 10], 110],
  ['digital', cardsUpTo(12), 123456789101112],
])('scores %s with %j open as %i', (scoring, open, score) => {
  expect(view(boxWith(open, { tiles: 12, scoring })).score).toBe(score);
});

describe('parsing an action', () => {
  it('drops stray fields and copies the cards', () => {
    const tiles = cardsUpTo(12);
    expect(parseAction({ ...ROLL, tiles })).toStrictEqual(ROLL);
    expect(parseAction({ ...ROLL, dice: 1, tiles })).toStrictEqual({ ...ROLL, dice: 1 });
    expect(parseAction({ type: 'shut', tiles, dice: 1 })).toStrictEqual(shut(...tiles));
    expect(parseAction({ type: 'shut', tiles }).tiles).not.toBe(tiles);
  });

  it.each([
    null,
    { type: 'pass' },
    { type: 'shut' },
    { type: 'roll', dice: 0 },
    { type: 'roll', dice: 3 },
    { type: 'roll', dice: '1' },
    shut(0),
    shut(13),
    shut(1.5),
    shut('3'),
    shut(3, 3),
  ])('refuses %j', (raw) => {
    expect(parseAction(raw)).toBeUndefined();
  });
});
