// @vitest-environment node
import { expect, it } from 'vitest';
import { games } from './registry.ts';

// Stored results are grouped by these words, so rewording one would split a player's statistics.
it.each([
  ['proverb', {}],
  ['word', { mode: 'first-letter' }],
  ['word', { mode: 'classic' }],
  ['word', { mode: 'relaxed' }],
  ['shut-the-box', {}],
  ['shut-the-box', { tiles: 10, oneDie: 'high-shut', scoring: 'missionary' }],
  ['shut-the-box', { tiles: 12, oneDie: 'never', scoring: 'digital' }],
  ['simon', {}],
  ['simon', { mode: 'reverse', goal: 14, pace: 'slow' }],
  ['simon', { mode: 'add-one', players: 3, forgiving: true, limitMs: 3000 }],
])('keeps its name for %s with %j', async (id, options) => {
  const { recap } = await games.find((entry) => entry.id === id).loadRecap();
  expect(recap.modeName(recap.game.deal('', options))).toMatchSnapshot();
});
