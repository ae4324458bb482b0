// The fixtures are what earlier releases stored. Add new ones beside them, and never edit them.
import { load } from '@parlour/core';
import { proverbDefinition } from '@parlour/games/proverb';
import { shutTheBoxDefinition } from '@parlour/games/shut-the-box';
import { shutTheBoxMatchDefinition } from '@parlour/games/shut-the-box/match';
import { simonDefinition } from '@parlour/games/simon';
import { spellDefinition } from '@parlour/games/spell';
import { wordDefinition } from '@parlour/games/word';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeEach, expect, it } from 'vitest';
import { shutTheBoxAids } from '../../../packages/games/src/shut-the-box/choices.ts';
import { aidsSpec } from '../../../packages/games/src/simon/choices.ts';
import backup from '../fixtures/backup-1.json?raw';
import backup2 from '../fixtures/backup-2.json';
import backup3 from '../fixtures/backup-3.json';
import database from '../fixtures/database-1.json';
import database2 from '../fixtures/database-2.json';
import database3 from '../fixtures/database-3.json';
import local from '../fixtures/local-storage-1.json';
import local2 from '../fixtures/local-storage-2.json';
import saves from '../fixtures/saves-1.json';
import summaries from '../fixtures/summaries-2.json';
import { clearStorage, fileOf, stored } from '../test/storage.ts';
import { entries } from './catalog/games.ts';
import { importBackup } from './features/backup/actions.ts';
import { loadRules } from './features/backup/check.ts';
import { ownName } from './features/challenge/send.tsx';
import { readFile } from './features/lists/reading/read-file.ts';
import { exportedList, readList } from './features/lists/reading/read-list.ts';
import { findList } from './features/lists/store.ts';
import { useReports, watchReports } from './features/reports/report.ts';
import { tallyOf } from './features/reports/tally.ts';
import { describeMode, describeOutcome } from './features/results/recaps.ts';
import { readAllResults, readSave } from './features/results/read.ts';
import { createSavedStore } from './features/rounds/saved-store.ts';
import { changeDatabase } from './platform/database.ts';
import { portalHost } from './shell/host.ts';
import { createDeviceItems, createItems } from './storage/items.ts';
import { storageProblems } from './storage/record.ts';
import { readRoom } from './storage/room.ts';
import { settings } from './storage/preferences.ts';

/** The first summaries of format 2 are those of `database-1.json`, upgraded. */
const upgraded = summaries.slice(0, database.summaries.length);

const definitions = [
  proverbDefinition,
  wordDefinition,
  shutTheBoxDefinition,
  shutTheBoxMatchDefinition,
  simonDefinition,
];

const putInDatabase = (stores) =>
  changeDatabase(async (transaction) => {
    for (const [name, records] of Object.entries(stores)) {
      for (const record of records) await transaction.objectStore(name).add(record);
    }
  });

beforeEach(clearStorage);

it('opens saves of format 1', async () => {
  const rules = await loadRules();
  const endings = saves.map((save) => {
    const game = rules.get(save.game);
    return game.view(load(game, save).playthrough.state).status;
  });
  expect(endings).toEqual(['won', 'won', 'lost', 'lost']);
});

it('opens localStorage records of format 1', async () => {
  for (const [key, record] of Object.entries(local))
    localStorage.setItem(key, JSON.stringify(record));
  expect(settings.get()).toEqual(local['parlour:settings'].data);
  for (const definition of definitions) {
    const store = createSavedStore(definition, portalHost, false);
    store.open();
    const { id, save } = local[`parlour:round:${definition.game.id}`].data;
    const round = store.heldRound();
    expect(round.id).toBe(id);
    expect(round.playthrough.actions.slice(0, save.actions.length)).toEqual(save.actions);
    // Dealing reads the game's choices.
    await definition.deal('', portalHost);
  }
  const { useDrafts } = await import('./pages/create/drafts.ts');
  expect(useDrafts.getState()).toEqual(local['parlour:list-drafts'].data);
  const { createProgress } = await import('./features/list-run/run.ts');
  expect(createProgress('k3x9').get()).toEqual(local['parlour:list-progress:k3x9'].data);
  expect(await readAllResults()).toMatchObject([{ game: 'proverb' }]);
  expect(storageProblems.getState()).toEqual([]);
});

it('opens the localStorage records and fields that came after the first release', async () => {
  for (const [key, record] of Object.entries(local2))
    localStorage.setItem(key, JSON.stringify(record));
  const dataOf = (key) => local2[`parlour:${key}`].data;
  expect(settings.get()).toEqual(dataOf('settings'));
  for (const [definition, chosen] of [
    [wordDefinition, { mode: 'classic', language: 'es' }],
    [proverbDefinition, { language: 'de' }],
    [spellDefinition, { prompt: 'look', accents: false, language: 'fr' }],
    [shutTheBoxDefinition, { foresight: true }],
  ]) {
    const store = createSavedStore(definition, portalHost, false);
    store.open();
    const { id, save, draft } = dataOf(`round:${definition.game.id}`);
    const { deal, actions } = save;
    expect(store.heldRound()).toMatchObject({ id, playthrough: { deal, actions } });
    if (draft) expect(store.getState().round.draft).toMatchObject(draft);
    expect(await definition.deal('', portalHost)).toMatchObject(chosen);
  }
  for (const spec of [shutTheBoxAids, aidsSpec])
    expect(portalHost.preference(spec).get()).toEqual(dataOf(`aids:${spec.game}`));
  expect(ownName()).toBe('Équipe bleue');
  expect(readRoom('host', 'BCDFG')).toEqual(dataOf('room:host:BCDFG'));
  expect(readRoom('player', 'HJKLM')).toEqual(dataOf('room:player:HJKLM'));
  expect(storageProblems.getState()).toEqual([]);
});

it('opens the records of database version 1', async () => {
  await putInDatabase(database);
  expect(await readAllResults()).toEqual(upgraded);
  const rules = await loadRules();
  for (const { id, game } of database.summaries) {
    expect(load(rules.get(game), await readSave(id)).ok).toBe(true);
  }
  expect(await findList('bakery')).toEqual(database.lists[0]);
});

it('words summaries of format 1 as they were stored, though their logs are lost', async () => {
  await putInDatabase({ summaries: database.summaries });
  for (const [index, { game, mode, outcome }] of (await readAllResults()).entries()) {
    const { recap } = await entries[game].loadRecap();
    const released = database.summaries[index];
    // The box's scorings have since been given plain names.
    const plain = { golf: 'sum', missionary: 'count', digital: 'digits' };
    expect(describeMode(recap, mode)).toBe(released.mode.replace(/\w+/g, (w) => plain[w] ?? w));
    expect(describeOutcome(recap, outcome)).toBe(released.outcome);
  }
  expect(await stored('summaries')).toEqual(database.summaries);
});

it('opens summaries of format 2', async () => {
  await putInDatabase({ summaries });
  expect(await readAllResults()).toEqual(summaries);
});

it('opens a backup of format 1', async () => {
  expect((await importBackup(fileOf(backup))).ok).toBe(true);
  for (const [name, records] of Object.entries({ ...database, summaries: upgraded }))
    expect(await stored(name)).toEqual(records);
});

it('upgrades a database of version 1, and opens the records of version 2', async () => {
  const old = await openDB('parlour', 1, {
    upgrade: (db) =>
      Object.keys(database).map((name) => db.createObjectStore(name, { keyPath: 'id' })),
  });
  await old.add('lists', database.lists[0]);
  old.close();
  await putInDatabase(database2);
  expect(await findList('bakery')).toEqual(database.lists[0]);
  expect(await findList('dictee')).toEqual(database2.lists[0]);
  const stop = watchReports();
  await expect.poll(useReports.getState, { timeout: 20_000 }).toEqual(database2.reports);
  stop();
  const scores = database2.reports.map((report) =>
    tallyOf(report, 'en').rows.map((row) => row.score),
  );
  expect(scores).toEqual([[1], [1, 0], [1, 0]]);
  expect(await readAllResults()).toEqual(database2.summaries);
});

it('opens a backup of format 2', async () => {
  expect((await importBackup(fileOf(JSON.stringify(backup2)))).ok).toBe(true);
  for (const [name, records] of Object.entries(database2))
    expect(await stored(name)).toEqual(records);
  const { useDrafts } = await import('./pages/create/drafts.ts');
  dispatchEvent(new Event('storage'));
  expect(useDrafts.getState()).toEqual(backup2.records['list-drafts'].data);
  const { createProgress } = await import('./features/list-run/run.ts');
  expect(createProgress('m4y0').get()).toEqual(backup2.records['list-progress:m4y0'].data);
});

it('upgrades a database of version 2, and opens the records of version 3', async () => {
  const old = await openDB('parlour', 2, {
    upgrade: (db) =>
      Object.keys(database2).map((name) => db.createObjectStore(name, { keyPath: 'id' })),
  });
  for (const [name, records] of Object.entries(database2))
    for (const record of records) await old.add(name, record);
  old.close();
  await putInDatabase(database3);
  for (const [name, records] of Object.entries(database2))
    expect(await stored(name)).toEqual(records);
  const schema = v.object({ id: v.string(), name: v.string() });
  const pupils = createItems('example/pupil', schema);
  expect(await pupils.read()).toEqual([{ id: 'c1/p1', name: 'Zoé' }]);
  expect(await pupils.find('c1/p2')).toBe('deleted');
  expect(await createDeviceItems('example/cache', schema).read()).toHaveLength(1);
});

it('opens a backup of format 3', async () => {
  expect((await importBackup(fileOf(JSON.stringify(backup3)))).ok).toBe(true);
  for (const name of ['lists', 'reports', 'items'])
    expect(await stored(name)).toEqual(backup3[name]);
  expect(await stored('summaries')).toHaveLength(1);
});

it.each([
  {
    file: 'list-1.csv',
    about: { game: 'word' },
    rows: [
      { text: '1. May', clue: '@home' },
      { text: 'cat (tom)' },
      { text: 'café', clue: 'Say "coffee", in French' },
    ],
  },
  {
    file: 'list-2.csv',
    about: { game: 'proverb', name: 'Woche 2', language: 'de' },
    rows: [
      { text: 'Eile mit Weile', clue: '=langsam, aber "sicher"' },
      { text: 'Übung macht den Meister.' },
    ],
  },
])('opens the exported list $file', async ({ file, about, rows }) => {
  const bytes = readFileSync(`${import.meta.dirname}/../fixtures/${file}`);
  const [{ text }] = (await readFile(new File([bytes], file))).sheets;
  expect(exportedList(text)).toMatchObject(about);
  expect(readList(text, about.game).entries).toEqual(rows);
});
