// @vitest-environment node
import { word } from '@parlour/core/word';
import { wordPacks } from '@parlour/core/word/packs';
import { expect, it } from 'vitest';
import { openers } from './openers.ts';

it('opens with words that are dealt just as the whole packs would deal them', () => {
  const words = wordPacks.flatMap((pack) => pack.words);
  for (const opener of openers) {
    const pack = wordPacks.find(({ theme }) => theme === opener.theme);
    expect(pack.words).toEqual(expect.arrayContaining(opener.words));
    for (const entry of opener.words) {
      const skip = words.filter((other) => other !== entry);
      expect(word.deal('seed', { words, skip }).alsoWins).toEqual([]);
    }
  }
});
