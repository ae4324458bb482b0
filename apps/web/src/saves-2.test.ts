// @vitest-environment node
// The fixture is what a release stored. Add new ones beside it, and never edit it.
import { load, proverb, save, shutTheBox, spell, word } from '@parlour/core';
import { expect, it } from 'vitest';
import marked from '../fixtures/marking-2.json';
import saves from '../fixtures/saves-2.json';
import { unpackList } from './features/lists/link.ts';

it('opens saves of the second rules and of spelling, and loses no field', () => {
  const endings = saves.map((saved) => {
    const game = [proverb, word, shutTheBox, spell].find(({ id }) => id === saved.game);
    const { playthrough } = load(game, saved);
    expect(save(game, playthrough)).toEqual(saved);
    return game.view(playthrough.state).status;
  });
  expect(endings).toEqual(['won', 'won', 'lost', 'won', 'won', 'won', 'won', 'lost', 'won']);
});

it('opens a list and a round of the second marking, which takes either form of a word', () => {
  expect(unpackList(spell, marked.link.split('=')[1]).value).toEqual(marked.list);
  const { playthrough } = load(spell, marked.save);
  expect(save(spell, playthrough)).toEqual({ ...marked.save, rules: 2 });
  expect(spell.view(playthrough.state)).toMatchObject({ status: 'won', score: 2 });
});
