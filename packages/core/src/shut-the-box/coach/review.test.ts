import { expect, it } from 'vitest';
import { fc } from '../../../test/fast-check.ts';
import { add, cardsUpTo, everyBox, seedRolling } from '../../../test/shut-the-box.ts';
import { begin, play, replay } from '../../playthrough.ts';
import { shutTheBox } from '../index.ts';
import { playPerfectly, review, solve } from './index.ts';

const { deal, view } = shutTheBox;
const ROLL = { type: 'roll' };
const shut = (...tiles) => ({ type: 'shut', tiles });
const total = ({ start, steps }) => start + add(steps.map((step) => step.luck + step.skill));
const winChance = (open) => solve().winChance(open);

it(
  'accounts for the whole result of any game, with skill never above zero',
  { tags: 'sweep' },
  () => {
    const picks = fc.infiniteStream(fc.nat());
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...everyBox), picks, (seed, options, stream) => {
        const any = (list) => list[stream.next().value % list.length];
        let game = begin(shutTheBox, deal(seed, options));
        for (let seen; (seen = view(game.state)).phase !== 'over';) {
          const roll = { type: 'roll', dice: any(seen.diceAllowed) };
          game = play(shutTheBox, game, seen.phase === 'roll' ? roll : shut(...any(seen.choices)));
        }
        const told = review(game.deal, game.actions);
        expect(told.steps).toHaveLength(view(game.state).rolls);
        expect(total(told)).toBeCloseTo(Number(view(game.state).status === 'won'), 12);
        expect(told.steps.filter((step) => step.skill > 0)).toEqual([]);
      }),
      { numRuns: 400 },
    );
  },
);

it('finds no fault with perfect play, won or lost', { tags: 'sweep' }, () => {
  const results = new Set();
  for (let n = 0; n < 200; n++) {
    const dealt = deal(`game ${n}`, { oneDie: 'high-shut' });
    const told = review(dealt, playPerfectly(dealt));
    results.add(told.steps.at(-1).chance);
    expect(total(told)).toBeCloseTo(told.steps.at(-1).chance, 12);
    for (const step of told.steps) {
      expect(step).toMatchObject({ skill: 0, betterDice: null, betterTiles: null });
    }
  }
  expect(results).toEqual(new Set([0, 1]));
});

it('sets a poor choice of cards beside the better one, and passes over refused actions', () => {
  const dealt = deal(seedRolling([4, 5], [1, 1]));
  const [best, worse] = [winChance(cardsUpTo(8)), winChance([1, 5, 6, 7, 8, 9])];
  const told = review(dealt, [shut(9), ROLL, ROLL, shut(4, 2, 3), shut(1), ROLL, ROLL]);
  expect(told).toStrictEqual({
    start: winChance(cardsUpTo(9)),
    steps: [
      {
        at: 1,
        open: cardsUpTo(9),
        dice: [4, 5],
        shut: [2, 3, 4],
        luck: best - told.start,
        skill: worse - best,
        chance: worse,
        betterDice: null,
        betterTiles: [9],
      },
      {
        at: 5,
        open: [1, 5, 6, 7, 8, 9],
        dice: [1, 1],
        shut: [],
        luck: -worse,
        skill: 0,
        chance: 0,
        betterDice: null,
        betterTiles: null,
      },
    ],
  });
});

it('charges a poor choice of dice to skill, not to luck', () => {
  const options = { oneDie: 'high-shut' };
  const dealt = deal(seedRolling([4, 5], [4, 4], [3, 4]), options);
  const actions = [ROLL, shut(9), ROLL, shut(8), ROLL, shut(7), { type: 'roll', dice: 1 }];
  const left = (card) => solve(options).winChance(cardsUpTo(6).filter((c) => c !== card));
  const step = review(dealt, actions).steps.at(-1);
  expect(view(replay(shutTheBox, dealt, actions).at(-1)).phase).toBe('shut');
  expect(step).toMatchObject({ betterDice: 2, betterTiles: null, shut: [] });
  expect(step.chance).toBe(left(step.dice[0]));
  expect(step.skill).toBeCloseTo(add(cardsUpTo(6).map(left)) / 6 - left(0), 14);
});

it('charges nothing for a game won with the best moves', () => {
  const dealt = deal('lucky 1');
  const told = review(dealt, playPerfectly(dealt));
  expect(total(told)).toBeCloseTo(1, 12);
  expect(told.steps.map((step) => [step.skill, step.betterDice, step.betterTiles])).toEqual(
    Array(6).fill([0, null, null]),
  );
});

it('has no steps before the first roll', () => {
  expect(review(deal('seed'), [])).toEqual({ start: winChance(cardsUpTo(9)), steps: [] });
});
