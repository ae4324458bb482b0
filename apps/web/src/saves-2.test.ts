// @vitest-environment node
// The fixture is what a release stored. Add new ones beside it, and never edit it.
import { load, proverb, save, shutTheBox, spell, word } from '@parlour/core';
import { expect, it } from 'vitest';
import saves from '../fixtures/saves-2.json';

it('opens saves of the second rules and of spelling, and loses no field', () => {
  const endings = saves.map((saved) => {
    const game = [proverb, word, shutTheBox, spell].find(({ id }) => id === saved.game);
    const { playthrough } = load(game, saved);
    expect(save(game, playthrough)).toEqual(saved);
    return game.view(playthrough.state).status;
  });
  expect(endings).toEqual(['won', 'won', 'lost', 'won', 'won', 'won', 'won', 'lost', 'won']);
});
