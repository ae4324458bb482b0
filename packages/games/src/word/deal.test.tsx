import { starterWords } from '@parlour/core/word';
import { wordPacks } from '@parlour/core/word/packs';
import { wordPacks as germanPacks } from '@parlour/core/word/packs/de';
import { wordPacks as spanishPacks } from '@parlour/core/word/packs/es';
import { expect, it } from 'vitest';
import { dealOf, openWord, packsWith, press, settle } from '../../test/puzzles.js';
import { createMemoryHost } from '../kit/index.ts';
import { choicesSpec, deal } from './deal.ts';

const themeOf = (packs, entry) => packs.find(({ words }) => words.includes(entry))?.theme;

function hostWith(choices, options = {}) {
  const host = createMemoryHost(options);
  host.preference(choicesSpec).set(choices);
  return host;
}

const deals = (count, host) =>
  Promise.all(Array.from({ length: count }, (_, n) => Promise.resolve(deal(`${n}`, host))));

it('deals First letter from all the themes at once, each word with its theme', () => {
  const host = hostWith({});
  const dealt = Array.from({ length: 7 }, (_, n) => deal(`${n}`, host));
  expect(new Set(dealt.map(({ word }) => word)).size).toBe(7);
  expect(new Set(dealt.map(({ clue }) => clue)).size).toBeGreaterThan(1);
  for (const { word, ...rest } of dealt) {
    expect(rest).toMatchObject({
      mode: 'first-letter',
      language: 'en',
      clue: themeOf(wordPacks, word),
    });
  }
});

it('uses a pack up before a word comes back', async () => {
  const words = (await deals(7, hostWith({ pack: 'starter' }))).map(({ word }) => word);
  expect(new Set(words.slice(0, 6))).toEqual(new Set(starterWords));
  expect(words[6]).not.toBe(words[5]);
});

it('lets a word of another theme win the same puzzle', () => {
  const skip = wordPacks.flatMap(({ words }) => words).filter((entry) => entry !== 'pear');
  expect(deal('s', hostWith({}), { skip }).alsoWins).toContain('b');
});

it('deals from the packs of the host’s language, or of the one in the options', async () => {
  const host = hostWith({ pack: 'starter' }, { messages: { language: 'es-MX' } });
  const spanish = await deal('s', host);
  expect(spanish).toMatchObject({ language: 'es', clue: themeOf(spanishPacks, spanish.word) });
  const german = await deal('s', host, { language: 'de' });
  expect(german).toMatchObject({ language: 'de', clue: themeOf(germanPacks, german.word) });
});

it('gives an entry with its own clue one answer, in its list’s language', async () => {
  const entries = [{ text: 'cat', clue: 'It purrs' }, { text: 'bat' }];
  const packs = packsWith({ id: 'a', name: 'Mine', game: 'word', language: 'en', entries });
  const dealt = await deals(2, hostWith({ pack: 'list:a' }, { packs }));
  expect(dealt.find(({ word }) => word === 'cat')).toMatchObject({ alsoWins: [], language: 'en' });
});

it('offers another language’s packs, and stores a language only if it is not the host’s', async () => {
  const game = await openWord({ words: ['ox'] });
  press('Options');
  await settle();
  press('Deutsch');
  await settle();
  expect(dealOf(game).word).toBe('ox');
  press('Tiere');
  await settle();
  expect(dealOf(game)).toMatchObject({ language: 'de', clue: 'Tiere' });
  expect(game.getByText('Ü')).toBeVisible();

  press('Options');
  await settle();
  press('English');
  press('Animals');
  expect(dealOf(game)).toMatchObject({ language: 'en', clue: 'Animals' });
  expect(game.host.preference(choicesSpec).get().language).toBeUndefined();
});
