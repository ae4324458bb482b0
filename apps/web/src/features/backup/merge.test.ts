import { word } from '@parlour/core';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import text from '../../../fixtures/backup-1.json?raw';
import later from '../../../fixtures/backup-3.json';
import { exportedTexts } from '../../../test/backup.ts';
import { finishedRound, manyRounds } from '../../../test/finished-rounds.js';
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
import { createItems } from '../../storage/items.ts';
import { settingsSpec } from '../../storage/preferences.ts';
import { counted } from '../../storage/summary.ts';
import { deleteList, saveList } from '../lists/store.ts';
import { deletePupil, deleteReport, keepReport } from '../reports/report.ts';
import { readAllResults, readSave } from '../results/read.ts';
import { importBackup } from './actions.ts';
import { loadMergeRecord } from './merge-records.ts';

const mergeRecord = await loadMergeRecord();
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
      'Added 5 results, 1 list, 4 rounds in progress and some of your preferences. Where this device has other preferences, it keeps them.',
    );
    expect(await stored('summaries')).toHaveLength(6);
    expect(recordAt('settings')).toEqual({ ...backup.records.settings.data, theme: 'system' });
    const before = await everythingStored();
    expect(await importText()).toMatch(/^Nothing was added/);
    expect(await everythingStored()).toEqual(before);
  });

  it('takes each of hundreds of results once, and exports them all with their own moves', async () => {
    const results = Array.from({ length: 600 }, (_, n) => ({
      ...backup.results[n % backup.results.length],
      id: `result-${1000 + n}`,
    }));
    const twice = JSON.stringify({ ...backup, results: [...results, ...results] });
    expect(await importText(twice)).toMatch(/^Added 600 results/);
    expect(await importText(twice)).toMatch(/^Nothing was added/);
    const { files } = await exportedTexts();
    const moves = ({ id, save }) => [id, save?.actions];
    expect(JSON.parse(files[0]).results.map(moves)).toEqual(results.map(moves));
  });

  it('takes the theme of a backup after one tap on mute, and stays muted', async () => {
    putRecord('settings', { ...settingsSpec.defaults, sound: false });
    putRecord('aids:simon', { autoContinue: true, readOut: false });
    const records = {
      settings: { format: 1, data: { ...settingsSpec.defaults, theme: 'light' } },
      'aids:simon': { format: 1, data: { autoContinue: false, readOut: true } },
    };
    await importText(JSON.stringify({ ...backup, records }));
    expect(recordAt('settings')).toEqual({
      ...settingsSpec.defaults,
      theme: 'light',
      sound: false,
    });
    expect(recordAt('aids:simon')).toEqual({ autoContinue: true, readOut: true });
  });

  it.each([true, false])('keeps an aid off that either device switched off', async (isOnHere) => {
    putRecord('aids:simon', { autoContinueForMedals: isOnHere });
    const records = { 'aids:simon': { format: 1, data: { autoContinueForMedals: !isOnHere } } };
    await importText(JSON.stringify({ ...backup, records }));
    expect(recordAt('aids:simon')).toEqual({ autoContinueForMedals: false });
  });

  it('brings no unfinished round of a daily that was finished here on its day', async () => {
    const day = '2026-02-01';
    putInOutbox([finishedRound(word, 'here', { day })]);
    const { save, ...round } = finishedRound(word, 'there', { day });
    const data = {
      ...round,
      status: 'playing',
      save: { ...save, actions: save.actions.slice(0, 1) },
    };
    const key = `round:word:daily:${day}`;
    await importText(JSON.stringify({ ...backup, records: { [key]: { format: 1, data } } }));
    expect(recordAt(key)).toBeUndefined();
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

  it('leaves alone a newer result and a newer log', async () => {
    await importText();
    const [first, second] = backup.results.filter(({ save }) => save);
    await put('summaries', { id: first.id, format: 3 });
    await put('logs', { id: second.id, save: { ...second.save, rules: 99 } });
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

describe('two tries at a daily', () => {
  const day = '2026-02-01';
  const key = `round:word:daily:${day}`;
  const unfinished = (id, moves, options) => {
    const { save, finishedAt: _, ...round } = finishedRound(word, id, { day, ...options });
    return {
      ...round,
      status: 'playing',
      save: { ...save, actions: save.actions.slice(0, moves) },
    };
  };
  const importRound = (data) =>
    importText(JSON.stringify({ ...backup, records: { [key]: { format: 1, data } } }));

  it('leave the one that counts on the page', async () => {
    const first = finishedRound(word, 'first', { day, finishedAt: Date.parse(`${day}T08:00Z`) });
    putInOutbox([first]);
    const [exported] = (await exportedTexts()).files;
    await clearStorage();
    const second = finishedRound(word, 'second', { day, helped: true });
    putInOutbox([second]);
    putRecord(key, second);
    await importText(exported);
    expect(recordAt(key)).toMatchObject({ id: 'first', helped: false, save: first.save });
  });

  it.each(['here', 'there'])(
    'remember a hint taken before any move, in the round %s',
    async (id) => {
      putRecord(key, unfinished('here', 1));
      await importRound(unfinished(id, 0, { helped: true }));
      expect(recordAt(key)).toEqual(unfinished('here', 1, { helped: true }));
    },
  );

  it('keep a round that could still save the streak', async () => {
    const late = finishedRound(word, 'late', { day, on: '2026-02-02' });
    putInOutbox([late]);
    putRecord(key, late);
    await importRound(unfinished('on time', 1));
    expect(recordAt(key)).toEqual(unfinished('on time', 1));
  });

  it('count as begun on their day if either was', async () => {
    putRecord(key, unfinished('late', 2, { on: '2026-02-02' }));
    await importRound(unfinished('on time', 1));
    expect(recordAt(key)).toEqual(unfinished('late', 2));
  });
});

describe('what was deleted', () => {
  const pupils = createItems('example/pupil', v.looseObject({ id: v.string() }));
  const importLater = () => importBackup(fileOf(JSON.stringify(later)));
  const held = async () => [await stored('lists'), await stored('reports'), await pupils.read()];

  it('stays deleted through an import, which offers to bring it back', async () => {
    await importLater();
    const whole = await held();
    const [first, second] = later.reports;
    await deleteList(later.lists[0].id);
    await deleteReport(first.id);
    await deletePupil(second.id, second.pupils[0]);
    await pupils.remove('c1/p1');
    const left = await held();

    const { text, revive } = await importLater();
    expect(text).toMatch(/^Nothing was added.* was left out\.$/);
    expect(await held()).toEqual(left);
    expect((await revive()).revive).toBeUndefined();
    const byName = (a, b) => a.name.localeCompare(b.name);
    const tidy = ([lists, reports, items]) => [
      lists,
      reports.map((each) => each.pupils.toSorted(byName)),
      items,
    ];
    expect(tidy(await held())).toEqual(tidy(whole));
  });

  it('is removed by the backup of the device that deleted it, as an old version is', async () => {
    await importLater();
    const edited = { ...later.lists[0], entries: [{ text: 'pain' }], updatedAt: 1 };
    await saveList(edited);
    await pupils.remove('c1/p1');
    const { files, hasSecrets } = await exportedTexts();
    await clearStorage();
    await importLater();
    expect(await importText(files[0])).toMatch(/^Added 1 list\. Removed 1 thing/);
    expect([await stored('lists'), await pupils.read()]).toEqual([[edited], []]);
    expect(hasSecrets).toBe(true);
  });

  it('is not handed in again by a room, but is by a link that the teacher pastes', async () => {
    const [, report] = later.reports;
    const [pupil, other] = report.pupils;
    await keepReport(report.id, report);
    await deletePupil(report.id, pupil);
    await keepReport(report.id, report);
    expect(await stored('reports')).toMatchObject([{ pupils: [other] }]);
    await deleteReport(report.id);
    await keepReport(report.id, report);
    expect(await stored('reports')).toEqual([]);
    await keepReport(report.id, report, [pupil]);
    expect(await stored('reports')).toMatchObject([{ pupils: [pupil] }]);
  });
});

describe('a round that was finished on two devices', () => {
  const ending = (seed, finishedAt, options) => ({
    ...finishedRound(word, seed, options),
    id: 'carried',
    finishedAt: Date.parse('2026-06-01T12:00Z') + finishedAt,
  });
  const exported = async () => (await exportedTexts()).files[0];
  const endings = async () =>
    Promise.all(
      counted(await readAllResults()).map(async ({ id, finishedAt }) => [
        finishedAt,
        await readSave(id),
      ]),
    );

  /** What a device holds after finishing a round and importing some backups. */
  async function device(round, ...backups) {
    await clearStorage();
    putInOutbox([round]);
    for (const each of backups) await importText(each);
    return { endings: await endings(), backup: await exported() };
  }

  it.each([
    ['counts both endings of free play', {}, 2],
    ['counts the first ending of a daily', { day: '2026-06-01' }, 1],
  ])('%s on both, however often they swap backups', async (_, options, count) => {
    const [first, second] = [ending('a', 1, options), ending('b', 2, options)];
    const phone = await device(first);
    const laptop = await device(second, phone.backup);
    const phoneAgain = await device(first, laptop.backup, laptop.backup);
    const laptopAgain = await device(second, phone.backup, phoneAgain.backup);
    const expected = [first, second]
      .slice(0, count)
      .map(({ finishedAt, save }) => [finishedAt, save]);
    for (const each of [laptop, phoneAgain, laptopAgain]) expect(each.endings).toEqual(expected);
  });

  it('counts an ending that is reached here after the other was imported', async () => {
    await device(ending('a', 1));
    putInOutbox([ending('b', 2)]);
    expect(await endings()).toHaveLength(2);
    expect(recordAt('outbox:carried')).toBeUndefined();
  });
});

it('splits an export that is too large into files that import together', async () => {
  await importText();
  putInOutbox(manyRounds(40));
  const { files } = await exportedTexts(12_000);
  const [, ...database] = await everythingStored();
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) expect(file.length).toBeLessThanOrEqual(12_000);
  await clearStorage();
  const torn = { ...fileOf(files[1].slice(0, -9)), name: 'part-2.json' };
  expect((await importBackup(fileOf(files[0]), torn)).text).toMatch(
    /^part-2.json could not.*cut short/,
  );
  expect((await importBackup(...files.map(fileOf))).text).toMatch(
    /^Added 45 results, 1 list, 4 rounds/,
  );
  expect((await everythingStored()).slice(1)).toEqual(database);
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
    ['went further another way', round('a', [2, 3]), round('a', [1])],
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
    const kept = [
      finished('daily'),
      round('b', [], { draft: { text: 'half a' } }),
      round('b', [], { draft: { flipped: [], pencil: { 5: 1 } } }),
    ];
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
  const {
    files: [exported],
    unreadable,
  } = await exportedTexts();
  expect(unreadable).toBe(4);
  expect(JSON.parse(exported).unreadable).toHaveLength(4);
  expect(Buffer.byteLength(exported)).toBe(exported.length);
  await clearStorage();
  expect(await importText(exported)).toMatch(/^Added 5 results, 1 list, 4 rounds/);
});
