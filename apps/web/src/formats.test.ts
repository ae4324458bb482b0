// The fixtures are what earlier releases stored. Add new ones beside them, and never edit them.
import { load } from '@parlour/core';
import { beforeEach, expect, it } from 'vitest';
import backup from '../fixtures/backup-1.json?raw';
import database from '../fixtures/database-1.json';
import local from '../fixtures/local-storage-1.json';
import saves from '../fixtures/saves-1.json';
import { clearStorage, fileOf, stored } from '../test/storage.ts';
import { importBackup } from './features/backup/actions.ts';
import { loadRules } from './features/backup/check.ts';
import { findList } from './features/lists/store.ts';
import { changeDatabase } from './platform/database.ts';
import { readAllResults, readSave } from './features/results/read.ts';
import { useNotices } from './shell/notify.ts';
import { settings } from './storage/settings.ts';

const gameStores = import.meta.glob('./games/*/store.ts', { import: 'store' });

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
  for (const { game } of saves) {
    // Loading a game's store reads its choices too.
    const store = await gameStores[`./games/${game}/store.ts`]();
    store.open();
    const { id, save } = local[`parlour:round:${game}`].data;
    const { round } = store.getState().table;
    expect(round.id).toBe(id);
    expect(round.playthrough.actions.slice(0, save.actions.length)).toEqual(save.actions);
  }
  const { matchStore } = await import('./games/shut-the-box/match/store.ts');
  matchStore.open();
  expect(matchStore.getState().table.round.id).toBe('open-match');
  const { useDrafts } = await import('./pages/create/drafts.ts');
  expect(useDrafts.getState()).toEqual(local['parlour:list-drafts'].data);
  const { createProgress } = await import('./features/list-run/progress.ts');
  expect(createProgress('k3x9').get()).toEqual(local['parlour:list-progress:k3x9'].data);
  expect(await readAllResults()).toMatchObject([{ game: 'proverb' }]);
  expect(useNotices.getState()).toEqual([]);
});

it('opens the records of database version 1', async () => {
  await changeDatabase(async (transaction) => {
    for (const [name, records] of Object.entries(database)) {
      for (const record of records) await transaction.objectStore(name).add(record);
    }
  });
  expect(await readAllResults()).toEqual(database.summaries);
  const rules = await loadRules();
  for (const { id, game } of database.summaries) {
    expect(load(rules.get(game), await readSave(id)).ok).toBe(true);
  }
  expect(await findList('bakery')).toEqual(database.lists[0]);
});

it('opens a backup of format 1', async () => {
  expect((await importBackup(fileOf(backup))).ok).toBe(true);
  for (const [name, records] of Object.entries(database))
    expect(await stored(name)).toEqual(records);
});
