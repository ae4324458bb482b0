import { beforeEach, expect, it } from 'vitest';
import { clearStorage } from '../../test/storage.ts';
import { changeDatabase, readDatabase } from './database.ts';

beforeEach(clearStorage);

const writeWhileLeaving = (persisted) =>
  changeDatabase(async (transaction) => {
    await transaction.objectStore('lists').put({ id: 'first' });
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted }));
    await transaction.objectStore('lists').put({ id: 'second' });
  });
const storedIds = () =>
  readDatabase((transaction) => transaction.objectStore('lists').getAllKeys());

it('gives up a transaction whole when its page is frozen', async () => {
  await expect(writeWhileLeaving(true)).rejects.toMatchObject({ name: 'InvalidStateError' });
  expect(await storedIds()).toEqual([]);
});

it('lets a transaction go on when its page is not kept', async () => {
  await writeWhileLeaving(false);
  expect(await storedIds()).toEqual(['first', 'second']);
});
