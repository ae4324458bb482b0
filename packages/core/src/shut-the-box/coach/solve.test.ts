import { beforeEach, describe, expect, it } from 'vitest';
import { exactBox, UNIT } from '../../../test/exact-box.ts';
import { cardsUpTo, everyBox, subsetsOf } from '../../../test/shut-the-box.ts';
import { solve } from './index.ts';

const NINE = cardsUpTo(9);

describe('the published figures for nine cards', () => {
  it('shuts the box 956177159 times in 9795520512 with one die at a low total', () => {
    expect(solve().winChance(NINE)).toBeCloseTo(956177159 / 9795520512, 14);
  });

  it('is found to the last digit by the slow method', { tags: 'sweep' }, () => {
    const exact = exactBox({ oneDie: 'low-total', scoring: 'golf' }).value(NINE, 'win');
    expect(exact * 9795520512n).toBe(956177159n * UNIT);
  });

  it('shuts it 7.1432% of the time with two dice throughout, for a mean of 11.157508444', () => {
    const { winChance, expectedScore } = solve({ oneDie: 'never' });
    expect(winChance(NINE)).toBeCloseTo(0.071432, 6);
    expect(expectedScore(NINE)).toBeCloseTo(11.157508444, 8);
  });
});

describe('a slow method in whole numbers', () => {
  function compareAll(options, boards) {
    const exact = exactBox(options);
    const solver = solve(options);
    const disagreements = [];
    const compare = (what, found, wanted) =>
      String(found) === String(wanted) || disagreements.push({ what, found, wanted });
    const isNear = (found, units) =>
      Math.abs(found - Number(units) / Number(UNIT)) <= 1e-13 * found;

    for (const open of boards) {
      compare(['win', open], isNear(solver.winChance(open), exact.value(open, 'win')), true);
      compare(
        ['mean', open],
        isNear(solver.expectedScore(open), -exact.value(open, 'score')),
        true,
      );
      for (const aim of ['win', 'score']) {
        compare([aim, open], solver.bestDice(open, aim), exact.bestDice(open, aim));
        for (const total of cardsUpTo(12)) {
          compare([aim, open, total], solver.best(open, total, aim), exact.best(open, total, aim));
        }
      }
    }
    expect(disagreements.slice(0, 3)).toEqual([]);
  }

  it.each(everyBox)('agrees on $tiles cards, $oneDie, $scoring', { tags: 'sweep' }, (options) =>
    compareAll(options, subsetsOf(cardsUpTo(options.tiles))),
  );

  it('agrees on the last turns, where moves often tie', () =>
    compareAll({ oneDie: 'high-shut', scoring: 'missionary' }, subsetsOf(cardsUpTo(7))));
});

describe('the solver', () => {
  let winChance, expectedScore, best, bestDice;
  beforeEach(() => {
    ({ winChance, expectedScore, best, bestDice } = solve());
  });

  it('knows a shut box, and takes cards in any order', () => {
    expect([winChance([]), expectedScore([])]).toEqual([1, 0]);
    expect(winChance([9, 3])).toBe(winChance([3, 9]));
    expect(winChance([4])).toBe(1 / 6);
  });

  it('solves each set of rules once, for all who ask', () => {
    expect(solve({ tiles: 9, scoring: undefined })).toBe(solve());
    expect(Object.isFrozen(solve())).toBe(true);
  });

  it('gives nothing for a dead roll', () => {
    expect(best([1, 9], 5)).toBeUndefined();
    expect(best([], 5)).toBeUndefined();
  });

  it('plays to win unless told otherwise', () => {
    const choosing = solve({ oneDie: 'high-shut' });
    const boards = subsetsOf(NINE);
    const cards = (aim) => boards.map((open) => best(open, 9, aim));
    const dice = (aim) => boards.map((open) => choosing.bestDice(open, aim));
    expect([cards(), dice()]).toEqual([cards('win'), dice('win')]);
    expect(cards()).not.toEqual(cards('score'));
    expect(dice()).not.toEqual(dice('score'));
  });

  it('names what is wrong with a question', () => {
    const cards = 'The open cards must be different numbers from 1 to 9.';
    expect(() => solve({ tiles: 8 })).toThrow('"tiles"');
    expect(() => solve({ cards: 9 })).toThrow('"cards"');
    expect(() => winChance([10])).toThrow(cards);
    expect(() => expectedScore([2, 2])).toThrow(cards);
    expect(() => bestDice(511)).toThrow(cards);
    expect(() => best(NINE, 0)).toThrow('The total must be a whole number from 1 to 12.');
    expect(() => best(NINE, 13)).toThrow('The total');
    expect(() => best(NINE, 7, 'fun')).toThrow('The aim must be "win" or "score".');
  });
});
