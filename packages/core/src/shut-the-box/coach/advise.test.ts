import { expect, it } from 'vitest';
import { add, boxWith, cardsUpTo, seedRolling } from '../../../test/shut-the-box.ts';
import { replay } from '../../playthrough.ts';
import { shutTheBox } from '../index.ts';
import { advise, chanceNow, playPerfectly, solve } from './index.ts';

const { deal, reduce, view } = shutTheBox;
const GAMES = 10_000;

function endings(options, aim) {
  return Array.from({ length: GAMES }, (_, n) => {
    const dealt = deal(`game ${n}`, options);
    return view(replay(shutTheBox, dealt, playPerfectly(dealt, aim)).at(-1));
  });
}

/** How many standard errors the mean of a sample lies from a prediction. */
function distance(sample, predicted) {
  const mean = add(sample) / GAMES;
  const variance = add(sample.map((x) => (x - mean) ** 2)) / GAMES;
  return Math.abs(mean - predicted) / Math.sqrt(variance / GAMES);
}

it.each([{ tiles: 9 }, { tiles: 10, oneDie: 'high-shut' }])(
  'wins at the predicted rate through the real rules with %j',
  { tags: 'sweep' },
  (options) => {
    const games = endings(options);
    expect(games.every((game) => game.phase === 'over')).toBe(true);
    const wins = games.map((game) => Number(game.status === 'won'));
    expect(distance(wins, solve(options).winChance(cardsUpTo(options.tiles)))).toBeLessThan(3);
  },
);

it('scores the predicted mean when playing for the score', { tags: 'sweep' }, () => {
  const options = { tiles: 12, scoring: 'missionary' };
  const scores = endings(options, 'score').map((game) => game.score);
  expect(distance(scores, solve(options).expectedScore(cardsUpTo(12)))).toBeLessThan(3);
});

it('weighs the next roll, not the last one, once a turn has ended', () => {
  const ended = reduce(reduce(boxWith([4, 9], {}, seedRolling([4, 5])), { type: 'roll' }), {
    type: 'shut',
    tiles: [9],
  });
  expect(chanceNow(view(ended))).toBe(1 / 6);
});

it('plays a deal out, ending on the roll that no cards match', () => {
  expect(playPerfectly(deal(seedRolling([1, 1], [1, 1])))).toEqual([
    { type: 'roll', dice: 2 },
    { type: 'shut', tiles: [2] },
    { type: 'roll', dice: 2 },
  ]);
});

it('advises and weighs each phase of a game', () => {
  const ready = boxWith([1, 2], { oneDie: 'high-shut' }, seedRolling([2, 6]));
  const rolled = reduce(ready, { type: 'roll', dice: 1 });
  const lost = reduce(ready, { type: 'roll', dice: 2 });
  const last = reduce(boxWith([2], {}, ready.deal.seed), { type: 'roll' });
  const won = reduce(last, { type: 'shut', tiles: [2] });
  const views = [ready, rolled, lost, won].map(view);
  expect(views.map((seen) => advise(seen))).toEqual([
    { type: 'roll', dice: 1 },
    { type: 'shut', tiles: [2] },
    undefined,
    undefined,
  ]);
  expect(views.map(chanceNow)).toEqual([expect.closeTo(2 / 9, 14), 1 / 6, 0, 1]);
});
