// @vitest-environment node
import { begin, proverb, save, word } from '@parlour/core';
import { sealLink } from '@parlour/core/link';
import { spell } from '@parlour/core/spell';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { GAMES, randomRound } from '../test/random-round.ts';
import { packChallenge, unpackChallenge } from '../test/challenges.ts';
import later from '../fixtures/links-2.json';
import fixtures from '../fixtures/links-1.json';
import { MAX_UNPACKED_BYTES, pack, unpack } from './features/links/packing.ts';
import { packList, unpackList } from './features/lists/link.ts';

const SEEDED = { seed: 7, numRuns: 20 };
const refusal = (error) => ({ ok: false, error });
const gameOf = (link) => GAMES.find(({ id }) => link.startsWith(`${id}/`));
const textOf = (link) => link.split('=')[1];

describe('links of version 1', () => {
  test.each(fixtures.challenges)(
    'a challenge opens: $save.game',
    ({ link, save: saved, helped }) => {
      const { value } = unpackChallenge(gameOf(link), textOf(link));
      expect(save(gameOf(link), value.playthrough)).toMatchObject({
        deal: saved.deal,
        actions: saved.actions,
      });
      expect(value.helped).toBe(helped);
    },
  );

  test.each(fixtures.lists)('a list opens: $list.name', ({ link, list }) => {
    expect(unpackList(gameOf(link), textOf(link)).value).toEqual(list);
  });
});

test.each(later.lists)('a list with a language opens: $list.game', ({ link, list }) => {
  expect(unpackList({ spell, word }[list.game], textOf(link)).value).toEqual(list);
});

describe('a challenge', () => {
  test.each(GAMES)('of $id comes back whole', (game) => {
    fc.assert(
      fc.property(fc.string(), fc.boolean(), (seed, helped) => {
        const challenge = { playthrough: randomRound(game, seed), helped };
        expect(unpackChallenge(game, packChallenge(game, challenge)).value).toEqual(challenge);
      }),
      SEEDED,
    );
  });

  test.each([
    [word, { language: 'ru', words: ['я'], mode: 'classic', misses: 6 }, { letter: 'я' }],
    [proverb, { language: 'de', proverbs: ['Öl'], mustFit: true }, { text: 'oel' }],
  ])('carries every field of its deal', (game, options, guess) => {
    const deal = game.deal('a', options);
    const actions = [{ type: 'guess', ...guess }];
    const text = packChallenge(game, { playthrough: { deal, actions }, helped: false });
    expect(unpackChallenge(game, text).value.playthrough.deal).toStrictEqual(deal);
  });

  const finished = save(word, randomRound(word, 'a'));
  test.each([
    ['other-game', save(proverb, randomRound(proverb, 'a'))],
    ['newer', { ...finished, rules: 99 }],
    ['damaged', save(word, begin(word, word.deal('a')))],
    ['damaged', { ...finished, actions: [...finished.actions, finished.actions[0]] }],
  ])('is refused as %s', (error, saved) => {
    expect(unpackChallenge(word, pack({ save: saved, helped: false }))).toEqual(refusal(error));
  });
});

describe('a list', () => {
  const phrase = fc.stringMatching(/^[a-zé]{1,9}(?: [a-z"\\<,]{1,9}){0,3}$/);
  const entries = fc.uniqueArray(
    fc.record({ text: phrase, clue: phrase }, { requiredKeys: ['text'] }),
    { minLength: 1, selector: ({ text }) => text },
  );

  test.each([
    [word, { mode: 'relaxed' }],
    [word, { mode: 'classic', language: 'pt-BR' }],
    [proverb, {}],
    [proverb, { language: 'de' }],
  ])('comes back whole', (game, rules) => {
    fc.assert(
      fc.property(phrase, entries, (name, given) => {
        const list = { name, game: game.id, ...rules, entries: given };
        expect(unpackList(game, packList(list)).value).toEqual(list);
      }),
      SEEDED,
    );
  });

  const list = { name: 'Fruit', game: 'word', mode: 'classic', entries: ['apple'] };
  test.each([
    ['other-game', { game: 'proverb' }],
    ['too-long', { entries: Array(5001).fill('a') }],
    ['damaged', { entries: [] }],
    ['damaged', { entries: ['apple', ' apple'] }],
    ['damaged', { entries: ['apple', '123'] }],
    ['damaged', { entries: [['apple', 7]] }],
    ['damaged', { mode: 'hard' }],
    ['damaged', { language: 'no tag' }],
    ['damaged', { name: ' ' }],
  ])('is refused as %s', (error, changes) => {
    expect(unpackList(word, pack({ ...list, ...changes }))).toEqual(refusal(error));
  });
});

test('what would unpack past the bound is neither packed nor unpacked', () => {
  const longest = 'a'.repeat(MAX_UNPACKED_BYTES - 2);
  expect(unpack(pack(longest)).value).toBe(longest);
  expect(pack(`${longest}a`)).toBeNull();
  expect(unpack(sealLink(deflateSync(new Uint8Array(8_000_000))).text)).toEqual(
    refusal('too-long'),
  );
});
