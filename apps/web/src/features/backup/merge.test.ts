import { word } from '@parlour/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import text from '../../../fixtures/backup-1.json?raw';
import { finishedRound } from '../../../test/finished-rounds.js';
import {
  clearStorage,
  everythingStored,
  fileOf,
  putInOutbox,
  putRecord,
  recordAt,
  stored,
} from '../../../test/storage.ts';
import { changeDatabase } from '../../platform/database.ts';
import { importBackup } from './actions.ts';
import { loadRules } from './check.ts';
import { mergeRecord } from './merge-records.ts';
import { writeBackup } from './write.ts';

const backup = JSON.parse(text);
const importText = async (content = text) => (await importBackup(fileOf(content))).text;
const put = (name, record) =>
  changeDatabase((transaction) => transaction.objectStore(name).put(record));

beforeEach(clearStorage);
afterEach(() => vi.restoreAllMocks());

describe('importing', () => {
  it('adds to what is here, and changes nothing the second time', async () => {
    putInOutbox([finishedRound(word, 'mine')]);
    putRecord('settings', { theme: 'system' });
    expect(await importText()).toBe(
      'Added 5 results, 1 list, 4 rounds in progress and your preferences.',
    );
    expect(await stored('summaries')).toHaveLength(6);
    expect(recordAt('settings')).toEqual({ theme: 'system' });
    const before = await everythingStored();
    expect(await importText()).toMatch(/^Nothing was added/);
    expect(await everythingStored()).toEqual(before);
  });

  it('repairs results that are damaged or have lost their moves', async () => {
    await importText();
    const whole = await everythingStored();
    const [first, second, third] = backup.results.filter(({ save }) => save).map(({ id }) => id);
    await put('summaries', { id: first });
    await put('logs', { id: second, save: 'torn' });
    await changeDatabase((transaction) => transaction.objectStore('logs').delete(third));
    expect(await importText()).toBe('Repaired 3 results.');
    expect(await everythingStored()).toEqual(whole);
  });

  it('leaves alone a newer result, and the lost log of a round that ended otherwise', async () => {
    await importText();
    const [first, second, third] = backup.results.filter(({ save }) => save);
    await put('summaries', { id: first.id, format: 2 });
    await put('logs', { id: second.id, save: { ...second.save, rules: 2 } });
    await put('summaries', { ...third, finishedAt: third.finishedAt + 1 });
    await put('logs', { id: third.id, save: null });
    const before = await everythingStored();
    expect(await importText()).toMatch(/^Nothing was added/);
    expect(await everythingStored()).toEqual(before);
  });

  it('keeps both versions of an edited list, and each only once', async () => {
    const [theirs] = backup.lists;
    const mine = { ...theirs, entries: [{ text: 'changed' }] };
    await put('lists', mine);
    await importText();
    const [kept, copy] = await stored('lists');
    expect(kept).toEqual(mine);
    expect(copy).toMatchObject({ name: `${theirs.name} (from backup)`, entries: theirs.entries });
    await put('lists', { ...copy, name: 'Renamed' });
    await importText();
    expect(await stored('lists')).toHaveLength(2);
  });

  it('neither revives a round finished here nor overwrites a newer record', async () => {
    putInOutbox([finishedRound(word, backup.records['round:word'].data.id)]);
    putRecord('settings', 'from the future', 2);
    await importText();
    expect([recordAt('round:word'), recordAt('settings')]).toEqual([undefined, 'from the future']);
  });

  it('brings no marks for a shared list that has been begun here', async () => {
    putRecord('round:word:list:k3x9', {});
    await importText();
    expect(recordAt('list-progress:k3x9')).toBeUndefined();
  });

  it('changes nothing when storage fills up half-way', async () => {
    putRecord('played:word', { played: [7] });
    const before = await everythingStored();
    const setItem = localStorage.setItem.bind(localStorage);
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation((key, value) => {
      if (key.includes('round:word')) throw new DOMException('Full', 'QuotaExceededError');
      setItem(key, value);
    });
    expect(await importText()).toMatch(/blocked or full\. Nothing was changed\.$/);
    expect(await everythingStored()).toEqual(before);
  });
});

describe('merging records', () => {
  const round = (id, moves, rest) => ({
    id,
    status: 'playing',
    helped: false,
    save: { actions: moves },
    ...rest,
  });

  it.each([
    ['is further on', round('a', [1, 2]), round('a', [1])],
    ['went another way', round('a', [1]), round('a', [2, 3])],
    ['is another round', round('a', [1]), round('b', [1, 2])],
    ['has had a hint', round('a', [], { helped: true }), round('b', [1])],
  ])('keeps a round here that %s', (_, here, there) => {
    expect(mergeRecord('round:word', here, there)).toBe(here);
  });

  it('takes a round that goes on from this one, or that finds it untouched', () => {
    const there = round('a', [1, 2]);
    expect(mergeRecord('round:word', round('a', [1], { helped: true }), there)).toEqual({
      ...there,
      helped: true,
    });
    expect(mergeRecord('round:word', round('b', []), there)).toBe(there);
  });

  it('takes a round under way over a finished free one, but not over a daily or a typed guess', () => {
    const there = round('a', [1]);
    const finished = (kind) => round('b', [1, 2], { status: 'won', origin: { kind } });
    const kept = [finished('daily'), round('b', [], { draft: { text: 'half a' } })];
    expect(mergeRecord('round:word', finished('free'), there)).toBe(there);
    expect(kept.map((here) => mergeRecord('round:word', here, there))).toEqual(kept);
  });

  it('passes over a damaged sequence of Simon', () => {
    const here = { bests: { classic: 9 }, last: [], longest: ['red'] };
    expect(mergeRecord('records:simon', here, { longest: ['red', 'pink'] })).toEqual(here);
  });

  it('joins what has been played, and the bests of Simon', () => {
    expect(mergeRecord('played:word', { played: [2, 1] }, { played: [1, 3] })).toEqual({
      played: [3, 2, 1],
    });
    const here = { bests: { classic: 9, reverse: 2 }, last: ['red'], longest: ['red'] };
    const there = { bests: { classic: 5, reverse: 4 }, last: [], longest: ['blue', 'red'] };
    expect(mergeRecord('records:simon', here, there)).toEqual({
      bests: { classic: 9, reverse: 4 },
      last: ['red'],
      longest: ['blue', 'red'],
    });
  });
});

it('exports damaged data apart, so that the rest can be imported', async () => {
  await importText();
  await put('summaries', { id: 'torn' });
  await put('logs', { id: backup.results[0].id, save: 'torn' });
  await put('lists', { id: 'torn' });
  localStorage.setItem('parlour:settings', '{torn');
  const { text: exported, unreadable } = await writeBackup(await loadRules());
  expect(unreadable).toBe(4);
  expect(JSON.parse(exported).unreadable).toHaveLength(4);
  expect(Buffer.byteLength(exported)).toBe(exported.length);
  await clearStorage();
  expect(await importText(exported)).toMatch(/^Added 5 results, 1 list, 4 rounds/);
});
