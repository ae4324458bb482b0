import { expect, it } from 'vitest';
import { findSource } from './find-source.ts';

async function found(address) {
  const asked = findSource(new URL(address, 'https://example.org/word/'));
  return asked && [(await asked.load()).name, asked.value];
}

it.each([
  ['#challenge=1abc', ['openChallenge', '1abc']],
  ['#challenge%3D1abc', ['openChallenge', '1abc']],
  ['#list%253d1abc', ['openList', '1abc']],
  ['?utm_source=mail&daily%3D2026-06-01', ['openDaily', '2026-06-01']],
  ['?practice#from=x', ['openPractice', '']],
  ['#chall', ['openChallenge', '']],
  ['#list%3', ['openList', '']],
  ['?dai', ['openDaily', '']],
  ['', null],
  ['#main', null],
  ['?l=en', null],
])('%s asks for %j', async (address, expected) => {
  expect(await found(address)).toEqual(expected);
});
