import { wordDefinition } from '@parlour/games/word';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { clearStorage } from '../../../test/storage.ts';
import { portalHost } from '../../shell/host.ts';
import { hostPacks } from './host-packs.ts';
import { deleteList, saveList } from './store.ts';

const host = { ...portalHost, packs: hostPacks };
const choices = host.preference({
  kind: 'choices',
  game: 'word',
  defaults: { mode: 'classic' },
  allowed: {},
});
const deal = () => wordDefinition.deal('s', host);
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
  expect((await deal()).word).not.toBe('zyzzyva');
  broken.mockRestore();
  expect((await deal()).word).toBe('zyzzyva');
});

it('forgets the choice of a list that was deleted', async () => {
  expect(await deleteList('a')).toBe(true);
  await deal();
  expect(choices.get().pack).toBe('all');
});

it('does not call a list deleted when the database fails', async () => {
  breakDatabase();
  expect(await deleteList('a')).toBe(false);
});
