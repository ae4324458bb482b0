import { expect, it } from 'vitest';
import { proverb, shutTheBox, simon, word } from '../index.ts';
import { medalOf } from './index.ts';

const viewOf = (game, changes) => ({ ...game.view(game.start(game.deal('s'))), ...changes });
const won = (game, changes) => viewOf(game, { status: 'won', ...changes });
const [G, S, B] = ['gold', 'silver', 'bronze'];

it('gives a proverb gold for half its stars, and silver for a quarter', () => {
  const medals = [12, 6, 5, 3, 2, 0].map((stars) =>
    medalOf(won(proverb, { stars, starsPossible: 12 })),
  );
  expect(medals).toEqual([G, G, S, S, B, B]);
});

it('gives a word gold for up to a quarter of its misses, and silver for up to half', () => {
  const medalAfter = (letters) => {
    const deal = word.deal('s', { words: ['ox'], mode: 'classic', misses: 8 });
    const guesses = Array.from(`${letters}ox`, (letter) => ({ type: 'guess', letter }));
    return medalOf(word.view(guesses.reduce(word.reduce, word.start(deal))));
  };
  expect(['', 'ab', 'abc', 'abcd', 'abcde', 'abcdefgh'].map(medalAfter)).toEqual([
    G,
    G,
    S,
    S,
    B,
    null,
  ]);
});

it('gives a box gold for no turn taken back, and silver for up to three', () => {
  expect([0, 1, 3, 4].map((undos) => medalOf(won(shutTheBox, { undos })))).toEqual([G, S, S, B]);
});

it('gives Simon medals at 6, 10 and 14, though the game is lost', () => {
  const medals = [5, 6, 9, 10, 13, 14].map((level) =>
    medalOf(viewOf(simon, { status: 'lost', level })),
  );
  expect(medals).toEqual([null, B, B, S, S, G]);
});

it.each([proverb, word, shutTheBox])('gives $id none unless it is won', (game) => {
  expect([medalOf(viewOf(game)), medalOf(viewOf(game, { status: 'lost' }), true)]).toEqual([
    null,
    null,
  ]);
});

it('gives a helped round bronze at most', () => {
  expect([
    medalOf(won(shutTheBox), true),
    medalOf(won(simon, { level: 14, helped: true })),
  ]).toEqual([B, B]);
});
