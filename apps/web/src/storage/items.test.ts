import * as v from 'valibot';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { clearStorage, stored } from '../../test/storage.ts';
import { changeDatabase } from '../platform/database.ts';
import { createDeviceItems, createItems } from './items.ts';
import { storedPreference } from './preferences.ts';
import { storageProblems } from './record.ts';

const schema = v.object({ id: v.string(), name: v.string() });
const shelves = createItems('library/shelf', schema);
const books = createItems('library/book', schema);
const named = (...ids) => ids.map((id) => ({ id, name: `Name of ${id}` }));

beforeEach(clearStorage);
afterEach(() => {
  vi.restoreAllMocks();
  return clearStorage();
});

it('reads one kind by the start of its ids, and notes that its feature is in use', async () => {
  await shelves.save(named('a'));
  await books.save(named('a/1', 'a/2', 'ab/1'));
  expect(await books.read('a/')).toEqual(named('a/1', 'a/2'));
  expect(await shelves.read()).toEqual(named('a'));
  expect(await books.find('a')).toBe('missing');
  expect(Object.keys(localStorage)).toEqual(['parlour:uses:library']);
});

it('deletes for good, with all below, and keeps nothing but the ids', async () => {
  await shelves.save(named('a'));
  await books.save(named('a/1', 'ab/1'));
  await shelves.remove('a');
  await shelves.save(named('a'));
  await books.save(named('a/1', 'a/2'));
  expect(await shelves.find('a')).toBe('deleted');
  expect(await books.read()).toEqual(named('ab/1'));
  expect(JSON.stringify(await stored('items')).match(/Name of [^"]+/g)).toEqual(['Name of ab/1']);
  await shelves.save(named('a'), { revive: true });
  expect(await shelves.read()).toEqual(named('a'));
});

it('dates an edit after the one before, whatever the clock says', async () => {
  await shelves.save(named('a'));
  const [{ at }] = await stored('items');
  vi.spyOn(Date, 'now').mockReturnValue(5);
  await shelves.update('a', (shelf) => ({ ...shelf, name: 'Poetry' }));
  await shelves.save({ id: 'a', name: 'Poetry' });
  expect(await stored('items')).toMatchObject([{ at: at + 1, data: { name: 'Poetry' } }]);
});

it('never overwrites data that it cannot read', async () => {
  const newer = { format: 1, kind: 'library/shelf', id: 'a', life: 0, at: 1, data: { format: 2 } };
  await changeDatabase((transaction) => transaction.objectStore('items').put(newer));
  expect(await shelves.read()).toEqual([]);
  expect(storageProblems.getState()).toEqual(['newer']);
  expect(await shelves.save(named('a'))).toBe(false);
  expect(await stored('items')).toEqual([newer]);
});

it('keeps a device’s own items apart, and removes them without a trace', async () => {
  const cache = createDeviceItems('library/cache', schema);
  await cache.save(named('a', 'a/1', 'b'));
  await cache.remove('a');
  expect(await stored('items')).toEqual([]);
  expect(await stored('device')).toMatchObject([{ id: 'b' }]);
});

it('writes nothing more once another tab has erased everything', async () => {
  const records = storedPreference('records:simon', { defaults: { last: 0 }, allowed: {} });
  dispatchEvent(new StorageEvent('storage', { key: 'parlour:erasing' }));
  records.set({ last: 7 });
  expect(await shelves.save(named('a'))).toBe(false);
  expect(Object.keys(localStorage)).toEqual([]);
  expect(await stored('items')).toEqual([]);
  expect(storageProblems.getState()).toEqual(['erased']);
});
