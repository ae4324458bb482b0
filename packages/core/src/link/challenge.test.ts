import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findGame } from '../games/index.ts';
import { begin, play, word } from '../index.ts';
import { challengeLink, openChallengeLink, packLink } from './index.ts';

const zlib = {
  deflate: deflateRawSync,
  inflate: (bytes) => inflateRawSync(bytes, { maxOutputLength: 1000 }).toString(),
};
const fresh = begin(word, word.deal('', { words: ['ox'], mode: 'classic' }));
const playthrough = ['o', 'x'].reduce(
  (round, letter) => play(word, round, { type: 'guess', letter }),
  fresh,
);
const challenge = { playthrough, helped: false, name: 'Zoë', day: '2027-01-01' };
const link = challengeLink('https://example.org/games', word, challenge, zlib);

test.each([
  ['whole', link],
  ['in a message', `Beat this challenge! ${link}, if you can`],
  ['encoded on its way', link.replace('=', '%253D')],
  ['as its text alone', link.split('=')[1]],
])('a challenge opens %s', (_, text) => {
  expect(link).toMatch(/^https:\/\/example\.org\/games\/word\/#challenge=1\w+$/);
  expect(openChallengeLink(text, findGame, zlib).value).toEqual({ ...challenge, game: word });
});

test.each([
  ['cut-off', link.slice(0, -3)],
  ['too-long', packLink('a'.repeat(2000), zlib)],
  ['other-game', packLink({ save: { game: 'chess' } }, zlib)],
  ['damaged', packLink([], zlib)],
])('a link is refused as %s', (error, text) => {
  expect(openChallengeLink(text, findGame, zlib)).toEqual({ ok: false, error });
});

test.each([{ playthrough: fresh }, { name: 'a'.repeat(21) }, { day: 'today' }, { helped: 0 }])(
  'no link is made that would not open: %#',
  (fields) => {
    expect(() => challengeLink('/', word, { ...challenge, ...fields }, zlib)).toThrow(RangeError);
  },
);
