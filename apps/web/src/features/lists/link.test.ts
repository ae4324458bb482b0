import { word } from '@parlour/core';
import { spell } from '@parlour/core/spell';
import { expect, it } from 'vitest';
import { dealRound, packList, unpackList } from './link.ts';

function dealtBy(game, rules) {
  const list = { name: 'Colours', game: game.id, entries: [{ text: 'grey/gray' }], ...rules };
  const { value } = unpackList(game, packList(list));
  expect(value.entries).toEqual(list.entries);
  return dealRound(game, value, 0);
}

it.each([
  [undefined, 'lost', 'grey/gray'],
  [2, 'won', 'grey'],
])('a link with the marking %s is always played by it', (marking, status, puzzle) => {
  const start = spell.start({ ...dealtBy(spell, { marking }), tries: 1 });
  expect(spell.view(spell.reduce(start, { type: 'answer', text: 'gray' })).status).toBe(status);
  expect(dealtBy(word, { marking }).word).toBe(puzzle);
});
