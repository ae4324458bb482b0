// The rules of one board are tuned to these simulated players. `PARLOUR_FIGURES=1` prints the figures.
import { describe, expect, test } from 'vitest';
import { simulate } from '../../../test/beat-players.ts';
import { proverbPacks } from '../../proverb/packs/index.ts';
import { wordPacks } from '../../word/packs/index.ts';
import { partyRounds } from '../index.ts';

const WORDS = wordPacks.flatMap(({ words, theme }) => words.map((text) => ({ text, theme })));
const ENTRIES = {
  proverb: proverbPacks.flatMap(({ proverbs }) => proverbs),
  word: WORDS,
  spell: WORDS,
};
const GAMES = ['proverb', 'word', 'shut-the-box', 'simon', 'spell'];

const partOf = (game, rounds) => ({
  game,
  rounds: game === 'spell' ? rounds * 5 : rounds,
  entries: ENTRIES[game],
});
const mixed = (count) =>
  Array.from({ length: count }, (_, n) => ({ skill: 0.15 + (0.7 * n) / (count - 1) }));
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const shareOf = (items, isSo) => mean(items.map((item) => Number(isSo(item))));

function note(name, figures) {
  if (process.env.PARLOUR_FIGURES) console.log(name, JSON.stringify(figures));
  return figures;
}

describe.each(GAMES)('%s', (game) => {
  test.each([
    [2, 30],
    [5, 16],
    [30, 16],
  ])('is brisk and fair among %i players of mixed skill', (count, played) => {
    const { rounds, stillMs } = simulate([partOf(game, played)], mixed(count), `${game} ${count}`);
    const third = Math.ceil(count / 3);
    const weak = ({ points }) => points.slice(0, third);
    const strong = ({ points }) => points.slice(-third);
    const figures = note(`${game} ${count}`, {
      seconds: mean(rounds.map(({ ms }) => ms)) / 1000,
      longest: Math.max(...rounds.map(({ ms }) => ms)) / 1000,
      still: stillMs / 1000,
      weak: mean(rounds.flatMap(weak)),
      strong: mean(rounds.flatMap(strong)),
      strongWin: shareOf(rounds, (round) => mean(strong(round)) > mean(weak(round))),
      weakWin: shareOf(rounds, (round) => mean(strong(round)) < mean(weak(round))),
      weakOnZero: shareOf(rounds.flatMap(weak), (points) => points === 0),
    });
    expect(figures.seconds).toBeGreaterThanOrEqual(60);
    expect(figures.longest).toBeLessThanOrEqual(180);
    expect(figures.still).toBeLessThanOrEqual(20);
    // On the same dice many boxes are tied, so wins are set against losses.
    expect(figures.strongWin).toBeGreaterThan(2 * figures.weakWin);
    expect(figures.weakOnZero).toBeLessThan(0.15);
  });

  test('pays nothing for stalling or for guessing blindly', () => {
    const ways = [undefined, 'stalls', 'guesses'];
    const players = ways.flatMap((way) => [0.3, 0.7].map((skill) => ({ skill, way })));
    const { rounds } = simulate([partOf(game, 25)], players, game);
    const [honest, stalling, guessing] = note(
      `${game} ways`,
      ways.map((_, n) => mean(rounds.flatMap(({ points }) => points.slice(2 * n, 2 * n + 2)))),
    );
    // In Simon and Spell it a staller gives an honest answer late, so only luck parts the two.
    expect(stalling).toBeLessThan(honest + (['simon', 'spell'].includes(game) ? 5 : 0));
    expect(guessing).toBeLessThan(honest);
  });
});

test.each(['proverb', 'word'])(
  'in %s, an answer overheard earns less than it did at first',
  (game) => {
    const { rounds } = simulate(
      [partOf(game, 15)],
      [{ skill: 0.6 }, { skill: 0.6, way: 'copies' }],
      game,
    );
    const [honest, copying] = note(
      `${game} copying`,
      [0, 1].map((n) => mean(rounds.map(({ points }) => points[n]))),
    );
    expect(copying).toBeLessThan(honest);
  },
);

test('a party takes about fifteen minutes', () => {
  const parts = Object.entries(partyRounds).map(([game, rounds]) => partOf(game, rounds));
  const minutes = [2, 5, 5, 8].map((count, n) => {
    const { rounds } = simulate(parts, mixed(count), `party ${n}`);
    return (mean(rounds.map(({ ms }) => ms)) * rounds.length) / 60_000;
  });
  expect(Math.abs(mean(note('party', minutes)) - 15)).toBeLessThan(2);
});
