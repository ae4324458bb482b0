import { dealRounds } from '@parlour/core/room';
import { expect, test } from 'vitest';
import {
  defaultChoices,
  lessonChoices,
  listChoices,
  OFFERS,
  partyChoices,
  withGame,
} from './choices.ts';
import { loadRoomPacks, planOf } from './plan.ts';

const packs = await loadRoomPacks();
const deal = (plan) => dealRounds(plan, () => 'seed');
const listOf = (entries) => ({ id: 'a', name: 'Semaine 1', game: 'word', language: 'fr', entries });

test('every choice that the setup offers can be dealt', () => {
  for (const { id, fields } of OFFERS) {
    for (const { name, values } of [...fields, { values: [[]] }]) {
      for (const [value] of values) {
        const choices = defaultChoices(id);
        const options = { ...choices.games[id].options, ...(name && { [name]: value }) };
        const plan = planOf(withGame(choices, id, { options }), packs, [], 'seed');
        const [round] = deal(plan);
        expect(round.game).toBe(id);
        if (name) expect(name === 'ownSums' ? plan.ownSums : round.deal[name]).toBe(value);
      }
    }
  }
});

test('the default mix has the four games, and an unknown game falls back to it', () => {
  const games = deal(planOf(defaultChoices('chess'), packs, [], 'seed')).map(({ game }) => game);
  expect(games).toEqual(['proverb', 'word', 'shut-the-box', 'simon', 'proverb', 'word']);
});

test('a list keeps its name, language, clues and order', () => {
  const entries = [{ text: 'forêt', clue: 'Des arbres' }, { text: 'chat' }, { text: 'été' }];
  const choices = withGame(defaultChoices('spell'), 'spell', { source: 'list:a', rounds: 3 });
  const plan = planOf(
    { ...choices, pace: 'own', limitMs: 30_000 },
    packs,
    [listOf(entries)],
    'seed',
  );
  expect(plan).toMatchObject({ title: 'Semaine 1', limitMs: null });
  expect(deal(plan)).toMatchObject([{ deal: { language: 'fr', words: entries } }]);
});

test.each([
  ['game=spell&prompt=clue&accents=false', 'spell', { prompt: 'clue', accents: false }],
  ['game=word&mode=relaxed', 'word', { mode: 'relaxed' }],
  ['game=simon&prompt=shout&accents=', 'spell', { prompt: 'hear', accents: true }],
])('a list’s room link with %s sets the game and its options', (query, game, options) => {
  const list = listOf([{ text: 'forêt', clue: 'Des arbres' }]);
  const plan = planOf(listChoices(list, new URLSearchParams(query)), packs, [list], 'seed');
  expect(deal(plan)).toMatchObject([{ game, deal: options }]);
});

test('the longest list fits the request that opens a room', () => {
  const entries = Array.from({ length: 5000 }, (_, n) => ({
    text: `mot${n}`.padEnd(100, 'é'),
    clue: '語'.repeat(200),
  }));
  const choices = withGame(defaultChoices('word'), 'word', { source: 'list:a', rounds: 200 });
  const plan = planOf(choices, packs, [listOf(entries)], 'seed');
  expect(new Blob([JSON.stringify(plan)]).size).toBeLessThan(500_000);
  expect(new Set(deal(plan).map((round) => round.deal.word)).size).toBe(200);
});

test('a party and a spelling bee are on one board, and a class’s slips have no names', () => {
  const party = planOf(partyChoices(), packs, [], 'seed');
  expect(party).toMatchObject({ pace: 'shared', wrongGuesses: 'named', limitMs: null });
  expect(new Set(deal(party).map(({ game }) => game)).size).toBe(4);
  const list = listOf([{ text: 'forêt' }, { text: 'chat' }]);
  const bee = planOf(lessonChoices(list, 'shared'), packs, [list], 'seed');
  expect(bee).toMatchObject({ pace: 'shared', wrongGuesses: 'nameless', title: 'Semaine 1' });
  expect(deal(planOf(lessonChoices(undefined, 'own'), packs, [], 'seed'))[0].game).toBe('spell');
});
