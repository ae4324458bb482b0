import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { exportedTexts } from '../../test/backup.ts';
import { readRoom, savedRooms, writeRoom } from './room.ts';

const DAY = 24 * 3_600_000;
const room = (token, daysAgo = 0) => ({
  token,
  seenAt: Date.now() - daysAgo * DAY,
  isUnderWay: true,
  counted: -1,
});

beforeEach(() => localStorage.clear());

test('rooms are kept by role, listed latest first, and forgotten in the end', () => {
  writeRoom('host', 'BBBBB', room('older', 2));
  writeRoom('host', 'CCCCC', room('newer'));
  writeRoom('host', 'DDDDD', room('ancient', 61));
  writeRoom('player', 'BBBBB', room('seat'));
  expect(savedRooms('host').map(({ token }) => token)).toEqual(['newer', 'older']);
  expect([readRoom('host', 'DDDDD'), readRoom('player', 'BBBBB').token]).toEqual([
    undefined,
    'seat',
  ]);
});

test('a backup holds no token', async () => {
  writeRoom('host', 'BBBBB', room('the-secret'));
  const [text] = (await exportedTexts()).files;
  expect(text).toContain('"records"');
  expect(text).not.toContain('the-secret');
});
