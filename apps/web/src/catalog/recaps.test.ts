// Results are stored by mode id and outcome. Released ones hold these words in their place.
import { describe, expect, it } from 'vitest';
import { portalHost } from '../shell/host.ts';
import { modeOfFormat1, outcomeOfFormat1 } from '../storage/summary.ts';
import { entries } from './games.ts';

const recapOf = async (id) => (await entries[id].loadRecap()).recap;

describe('a released result', () => {
  it.each([
    ['proverb', {}, 'Standard', 'standard'],
    ['word', { mode: 'first-letter' }, 'First letter', 'first-letter'],
    ['word', { mode: 'classic' }, 'Classic', 'classic'],
    ['word', { mode: 'relaxed' }, 'Relaxed', 'relaxed'],
    ['shut-the-box', {}, '9 cards, golf', '9 golf low-total'],
    [
      'shut-the-box',
      { tiles: 10, oneDie: 'high-shut', scoring: 'missionary' },
      '10 cards, missionary, choice of dice',
      '10 missionary high-shut',
    ],
    [
      'shut-the-box',
      { tiles: 12, oneDie: 'never', scoring: 'digital' },
      '12 cards, digital, always two dice',
      '12 digital never',
    ],
    ['simon', {}, 'Classic', 'classic'],
    [
      'simon',
      { mode: 'reverse', goal: 14, pace: 'slow' },
      'Reverse, goal 14, slow',
      'reverse goal-14 slow',
    ],
    [
      'simon',
      { mode: 'add-one', players: 3, forgiving: true, limitMs: 3000 },
      'Add one, 3 players, forgiving, 3 s limit',
      'add-one players-3 forgiving limit-3000',
    ],
    ['simon', { limitMs: 1100 }, 'Classic, 1.1 s limit', 'classic limit-1100'],
  ])('of %s with %j is grouped with new ones', async (id, options, name, modeId) => {
    const recap = await recapOf(id);
    expect(recap.modeId(recap.game.deal('', options))).toBe(modeId);
    expect(modeOfFormat1(name)).toBe(modeId);
  });

  it.each([
    ['proverb', 'Solved with 1 star', { kind: 'solved', stars: 1 }],
    ['proverb', 'Solved with 0 stars', { kind: 'solved', stars: 0 }],
    ['proverb', 'Gave up', { kind: 'gave-up' }],
    ['proverb', 'Out of guesses', { kind: 'out-of-guesses' }],
    ['word', 'Not found', { kind: 'not-found' }],
    ['word', 'Found the letter', { kind: 'found-letter' }],
    ['word', 'Found with no misses', { kind: 'found', misses: 0 }],
    ['word', 'Found with 1 miss', { kind: 'found', misses: 1 }],
    ['word', 'Found with 3 misses', { kind: 'found', misses: 3 }],
    ['shut-the-box', 'Shut every card', { kind: 'shut' }],
    ['shut-the-box', 'Scored 123456789101112', { kind: 'scored', score: 123456789101112 }],
    ['simon', 'Player 2 won at level 5', { kind: 'winner', player: 2, level: 5 }],
    ['simon', 'Reached the goal of 14', { kind: 'goal', level: 14 }],
    ['simon', 'Reached level 0', { kind: 'level', level: 0 }],
  ])('of %s still reads “%s”', async (id, text, outcome) => {
    expect(outcomeOfFormat1(text)).toEqual(outcome);
    expect((await recapOf(id)).describeOutcome(outcome, portalHost)).toBe(text);
  });
});
