import { expect, test, vi } from 'vitest';
import { traitsOf } from '../../features/rooms/games.ts';
import { describeScore } from '../../features/rooms/wording.ts';
import { defaultChoices, OFFERS } from './choices.ts';
import { loadRoomPacks, planOf } from './plan.ts';

// Three made-up games join the catalog, and two of them join core's room games.
vi.mock('@parlour/games/catalog', async (original) => {
  const catalog = await original();
  return { ...catalog, GAME_IDS: [...catalog.GAME_IDS, 'dice', 'anagram', 'patience'] };
});
vi.mock('@parlour/core/room', async (original) => {
  const core = await original();
  const added = [
    { id: 'dice', needsEntries: false },
    { id: 'anagram', needsEntries: true },
  ];
  return { ...core, roomGames: () => [...core.roomGames(), ...added] };
});
vi.mock('../../catalog/games.ts', () => ({ findGame: () => undefined }));

const packs = await loadRoomPacks();
const partsOf = (game) => planOf(defaultChoices(game), packs, [], 'seed').parts;

test('a new game is offered if core can run it in a room', () => {
  expect(OFFERS.map(({ id }) => id).slice(-2)).toEqual(['dice', 'anagram']);
  expect(partsOf('dice')).toEqual([{ game: 'dice', rounds: 3, options: {} }]);
});

test('a new game that needs entries draws them from the word packs', () => {
  const [{ game, entries }] = partsOf('anagram');
  expect(game).toBe('anagram');
  expect(entries).toEqual(partsOf('word')[0].entries);
});

test('a new game’s results have words', () => {
  const said = ['won', 'lost', 'playing'].map((status) => describeScore('dice', { status }));
  expect(said).toEqual(['Won', 'Lost', 'Not finished']);
  expect(traitsOf('dice').describeBest('Ann')).toBe('Ann played best');
});
