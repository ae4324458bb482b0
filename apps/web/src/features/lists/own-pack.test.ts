import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { clearStorage } from '../../../test/storage.ts';
import { choices, EVERY_THEME } from '../../games/word/choices.ts';
import { deal } from '../../games/word/deal.ts';
import { deleteList, saveList } from './store.ts';

const list = {
  format: 1,
  id: 'a',
  name: 'Mine',
  game: 'word',
  entries: [{ text: 'zyzzyva' }],
  updatedAt: 1,
};
const breakDatabase = () =>
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });

beforeEach(async () => {
  await clearStorage();
  await saveList(list);
  choices.set({ pack: 'list:a' });
});
afterEach(() => vi.restoreAllMocks());

it('plays on while the database fails, and then returns to the list', async () => {
  const broken = breakDatabase();
  expect((await deal('s', false)).word).not.toBe('zyzzyva');
  broken.mockRestore();
  expect((await deal('s', false)).word).toBe('zyzzyva');
});

it('forgets the choice of a list that was deleted', async () => {
  expect(await deleteList('a')).toBe(true);
  await deal('s', false);
  expect(choices.get().pack).toBe(EVERY_THEME);
});

it('does not call a list deleted when the database fails', async () => {
  breakDatabase();
  expect(await deleteList('a')).toBe(false);
});
