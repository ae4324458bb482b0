import { expect, it } from 'vitest';
import fixture from '../../../fixtures/devices-1.json';
import { newKey, readKey, secretsOf, spacedKey } from './key.ts';
import { readEntries } from './incoming.ts';

const KEY = readKey(fixture.key);

it('reads a key however it is typed or pasted', () => {
  const typed = spacedKey(KEY);
  const ways = [
    typed.toLowerCase().replaceAll('-', ' '),
    typed.replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('-', '–'),
    ` https://example.org/link/#key=${typed}\n`,
    `#key%3D${typed}`,
  ];
  expect(typed).toBe(fixture.key);
  expect(ways.map(readKey)).toEqual(ways.map(() => KEY));
});

it('refuses a key with any one character wrong, missing or added', () => {
  const slips = Array.from(KEY).flatMap((right, at) =>
    ['', `${right}7`, ...'0123456789ABCDEFGHJKMNPQRSTUVWXYZÉ'.replace(right, '').split('')].map(
      (wrong) => KEY.slice(0, at) + wrong + KEY.slice(at + 1),
    ),
  );
  expect(slips.filter(readKey)).toEqual([]);
});

it('makes keys that differ, and can be read', () => {
  const keys = Array.from({ length: 50 }, newKey);
  expect(new Set(keys.map(readKey))).toEqual(new Set(keys));
  expect(new Set(keys).size).toBe(50);
});

it('opens a log of format 1', async () => {
  const secrets = secretsOf(KEY);
  expect(secrets).toMatchObject({ id: fixture.id, token: fixture.token });
  const { results, lists, reports, items, records, damaged } = await readEntries(
    secrets,
    fixture.entries,
  );
  expect([results, lists, reports, items, records, damaged].map(({ length }) => length)).toEqual([
    1, 1, 2, 7, 1, 0,
  ]);
});
