import { proverb, word } from '@parlour/core';
import { expect, it } from 'vitest';
import { dailyHintCost } from './hint-cost.ts';

const viewAfter = (game, options, actions) =>
  game.view(actions.reduce(game.reduce, game.start(game.deal('', options))));

it.each([
  ['', 'Keep gold'],
  ['abc', 'Keep silver'],
  ['abcde', undefined],
])('a hint on the word after the misses "%s" offers %s', (misses, keepLabel) => {
  const guesses = Array.from(misses, (letter) => ({ type: 'guess', letter }));
  const view = viewAfter(word, { words: ['ox'], mode: 'classic', misses: 8 }, guesses);
  expect(dailyHintCost(view)?.keepLabel).toBe(keepLabel);
});

it('a hint on an untouched proverb costs the gold', () => {
  expect(dailyHintCost(viewAfter(proverb, {}, [])).text).toBe(
    'Your medal will be bronze at best, instead of gold.',
  );
});
