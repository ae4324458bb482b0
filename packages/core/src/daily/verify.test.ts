import { describe, expect, test } from 'vitest';
import { findGame, gamesById } from '../games/index.ts';
import { save, simon, spell, word } from '../index.ts';
import { acceptedDailies, dailySet, shareText, verifyDaily } from './index.ts';
import { loadDailyVerdict } from './load/index.ts';

const DAY = '2026-12-28';

function wordSave(deal, letters = [...new Set(deal.word.toLowerCase())]) {
  return save(word, { deal, actions: letters.map((letter) => ({ type: 'guess', letter })) });
}
const perfect = wordSave(dailySet(DAY).word);

describe.each([
  ['verifyDaily', async (...given) => verifyDaily(...given)],
  ['loadDailyVerdict', (saved, ...rest) => loadDailyVerdict(word, saved, ...rest)],
])('%s', (_, verify) => {
  test('gives the medal of a save, as text or parsed, and bronze at most with help', async () => {
    const gold = { ok: true, game: 'word', medal: 'gold', helped: false };
    expect(await verify(perfect, DAY)).toMatchObject(gold);
    expect(await verify(JSON.stringify(perfect), DAY, 'en-GB')).toMatchObject(gold);
    expect(await verify(perfect, DAY, 'en', true)).toMatchObject({ medal: 'bronze', helped: true });
  });

  test('accepts every deal that a date may have been given', async () => {
    for (const { deal } of acceptedDailies('word', '2027-06-01'))
      expect((await verify(wordSave(deal), '2027-06-01')).medal).toBe('gold');
  });

  test.each([
    ['other-deal', perfect, '2026-12-29'],
    ['other-deal', perfect, DAY, 'de'],
    ['other-deal', wordSave({ ...perfect.deal, misses: 20 }), DAY],
    ['unfinished', { ...perfect, actions: perfect.actions.slice(1) }, DAY],
    ['bad-action', { ...perfect, actions: [{ type: 'win' }] }, DAY],
    ['newer', { ...perfect, rules: 99 }, DAY],
    ['not-a-save', 'gold', DAY],
    ['not-a-save', null, DAY],
    ['other-game', save(spell, { deal: spell.deal('a', { words: ['a'] }), actions: [] }), DAY],
    ['bad-date', perfect, '2025-12-31'],
    ['bad-date', perfect, '28/12/2026'],
    ['bad-language', perfect, DAY, 'no tag'],
  ])('refuses with %s', async (error, ...given) => {
    expect(await verify(...given)).toEqual({ ok: false, error, message: expect.any(String) });
  });
});

test('a card has a row for each game, in the order of the set', () => {
  const results = [
    { game: 'simon', medal: null, helped: false },
    verifyDaily(perfect, DAY),
    { game: 'proverb', medal: 'bronze', helped: true },
  ];
  expect(shareText(DAY, results, { streak: 12 })).toBe(
    'Parlour no. 362 🔥12\n💬 🟨⬜⬜ 🥉💡\n🔤 🟦🟦🟦 🥇\n🎵 ⬜⬜⬜',
  );
  expect(shareText(DAY, [], { streak: 1, heading: 'Nr. 362' })).toBe('Nr. 362');
});

test('each game is found by its own id, and by nothing else', () => {
  expect(Object.values(gamesById).map(({ id }) => id)).toEqual(Object.keys(gamesById));
  expect(['simon', 'constructor', undefined].map(findGame)).toEqual([simon, undefined, undefined]);
});
