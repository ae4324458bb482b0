import { draw, pick, proverb, shutTheBox, simon, word } from '@parlour/core';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { exportedTexts } from '../../../test/backup.ts';
import { createDevice, fakeServer } from '../../../test/devices.js';
import { finishedRound } from '../../../test/finished-rounds.js';
import {
  clearStorage,
  fileOf,
  putInOutbox,
  putRecord,
  recordAt,
  stored,
} from '../../../test/storage.ts';
import { changeDatabase } from '../../platform/database.ts';
import { useNotices } from '../../shell/notices.tsx';
import { createItems } from '../../storage/items.ts';
import { readLink } from '../../storage/link.ts';
import { importBackup } from '../backup/actions.ts';
import { loadRules, together } from '../backup/check.ts';
import { merge } from '../backup/merge.ts';
import { readBackup } from '../backup/read.ts';
import { deleteList, saveList } from '../lists/store.ts';
import { versionOf } from '../lists/versions.ts';
import { deletePupil, deleteReport, keepReport } from '../reports/report.ts';
import { fileOutbox, roundIdOf } from '../results/outbox.ts';
import { seal } from './entries.ts';
import { newKey, secretsOf } from './key.ts';
import {
  changeKey,
  eraseEverywhere,
  linkWith,
  prepareToLink,
  previewLink,
  sendAgain,
  sync,
  unlink,
  useSyncState,
} from './linking.ts';
import { syncOnce } from './sync.ts';
import { replaceAllTokens, replaceCards } from './tokens.ts';

vi.mock('./tokens.ts', () => ({
  replaceAllTokens: vi.fn(async () => true),
  replaceCards: vi.fn(),
}));

const DAY = '2026-06-01';
const DAILY = `round:word:daily:${DAY}`;
const rules = await loadRules();
const notes = createItems('example/note', v.object({ id: v.string(), text: v.string() }));
const listOf = (text, updatedAt, id = 'week') => ({
  format: 2,
  id,
  name: 'Week',
  game: 'word',
  entries: [{ text }],
  updatedAt,
});
const notices = () => useNotices.getState().map(({ text }) => text);
const resultIds = async () => (await stored('summaries')).map(({ id }) => id);
const exported = async () => (await exportedTexts()).files[0];
const offline = () => Promise.reject(new TypeError('Failed to fetch'));

function finish(id, options) {
  putInOutbox([finishedRound(word, id, options)]);
  return fileOutbox();
}

function begun(id, moves, options) {
  const { save, finishedAt: _, ...round } = finishedRound(word, id, options);
  return { ...round, status: 'playing', save: { ...save, actions: save.actions.slice(0, moves) } };
}

async function join(key) {
  expect(await linkWith(key, await previewLink(key))).toBeNull();
}

let server, phone, laptop, key;
const entries = () => server.logs.get(secretsOf(key).id).entries;

/** Syncs each in turn, and leaves the last one in use. */
async function syncAll(...devices) {
  for (const device of devices) {
    device.use();
    expect(await sync()).toBeNull();
  }
}

beforeEach(async () => {
  server = fakeServer();
  useNotices.setState([], true);
  phone = createDevice();
  await finish('first');
  await prepareToLink();
  key = readLink().key;
  laptop = createDevice();
  await join(key);
  phone.use();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  return clearStorage();
});

describe('linking', () => {
  it('merges both sides, leaves settings and a pupil’s work, and shows the server nothing', async () => {
    const tablet = createDevice();
    await finish('second');
    await saveList(listOf('marmalade', 1));
    await notes.save({ id: 'a', text: 'marmalade' });
    putRecord('settings', { theme: 'light' });
    putRecord('round:word:list:k3', {
      ...begun('homework', 1),
      origin: { kind: 'list', key: 'k3' },
    });
    putRecord('records:simon', { bests: { classic: 9 }, last: [], longest: [] });
    await join(key);
    await syncAll(tablet, phone);
    expect(await resultIds()).toEqual(['first', 'second']);
    expect([await stored('lists'), await notes.read()]).toMatchObject([
      [{ id: 'week' }],
      [{ id: 'a' }],
    ]);
    expect(Object.keys(localStorage).sort()).toEqual(
      ['link', 'records:simon', 'uses:example', 'uses:sync'].map((each) => `parlour:${each}`),
    );
    expect(server.sent.join()).not.toMatch(new RegExp(`${key}|marmalade|second`));
    expect(await exported()).not.toContain(key);
  });

  it('stores nothing until the player agrees, and nothing for a key that is not known', async () => {
    createDevice();
    await previewLink(key);
    expect(await previewLink(newKey())).toMatchObject({ reason: 'no-log' });
    expect([Object.keys(localStorage), await resultIds()]).toEqual([[], []]);
  });

  it('sends nothing more once all devices agree', async () => {
    putRecord('round:word', begun('a', 1));
    await saveList(listOf('oar', 1));
    await syncAll(phone);
    const { length } = entries();
    await syncAll(laptop, phone, laptop);
    expect(entries()).toHaveLength(length);
  });

  it('sends under 5 kB for one new result after five years of dailies', async () => {
    putInOutbox(
      [proverb, word, shutTheBox, simon].map((game) => finishedRound(game, game.id, { day: DAY })),
    );
    const { results } = await readBackup(fileOf(await exported()), rules);
    await changeDatabase(async (transaction) => {
      for (let n = 0; n < 5 * 365 * 4; n++) {
        const { summary, log } = results[n % results.length];
        void transaction.objectStore('summaries').put({ ...summary, id: `old-${n}` });
        void transaction.objectStore('logs').put({ ...log, id: `old-${n}` });
      }
    });
    await unlink(false);
    await prepareToLink();
    expect(server.sent.join('').length).toBeGreaterThan(50_000);
    const { incoming } = await previewLink(readLink().key);
    expect(incoming.results.map(({ log }) => log.save && log.id)).toEqual(await resultIds());

    server.sent = [];
    putInOutbox([finishedRound(simon, 'new', { day: '2026-06-02' })]);
    await sync();
    expect(server.sent.filter((request) => request.includes('"add"'))).toHaveLength(1);
    expect(server.sent.join('').length).toBeLessThan(5000);
  });
});

describe('a round in progress', () => {
  it('goes on at the other device, and shows its ending at the first', async () => {
    putRecord(DAILY, begun('phone', 1, { day: DAY, helped: true }));
    laptop.use();
    putRecord(DAILY, begun('laptop', 0, { day: DAY }));
    await syncAll(phone, laptop);
    expect(recordAt(DAILY)).toEqual(begun('phone', 1, { day: DAY, helped: true }));
    const ended = finishedRound(word, 'phone', { day: DAY, helped: true });
    putInOutbox([ended]);
    putRecord(DAILY, ended);
    await syncAll(laptop, phone);
    expect(recordAt(DAILY)).toMatchObject({ status: ended.status, helped: true, save: ended.save });
  });

  it('takes the place of one that was left for it, and of no other', async () => {
    putRecord('round:word', begun('a', 1));
    await syncAll(phone, laptop, phone);
    putRecord('round:word', begun('b', 1));
    await syncAll(phone, laptop);
    expect(recordAt('round:word').id).toBe('b');

    createDevice();
    putRecord('round:word', begun('own', 1));
    await join(key);
    expect(recordAt('round:word').id).toBe('own');
    await syncAll(phone);
    expect(recordAt('round:word').id).toBe('b');
  });
});

describe('a list', () => {
  beforeEach(async () => {
    await saveList(listOf('oar', 10));
    await syncAll(phone, laptop);
  });

  it('is replaced by an edit, even from a device whose clock is behind', async () => {
    await saveList(listOf('keel', 5));
    await syncAll(laptop, phone);
    expect(await stored('lists')).toEqual([listOf('keel', 5)]);
  });

  it('keeps both versions if both devices edit it', async () => {
    await saveList(listOf('keel', 20));
    phone.use();
    await saveList(listOf('mast', 30));
    await syncAll(phone, laptop);
    const lists = await stored('lists');
    expect(lists).toMatchObject([
      listOf('mast', 30),
      { name: 'Week (variant)', entries: [{ text: 'keel' }] },
    ]);
    await syncAll(phone);
    expect(await stored('lists')).toEqual(lists);
  });

  it('once deleted leaves the server too, and comes back only when an import is told to', async () => {
    const backup = await exported();
    const before = entries().map(({ id }) => id);
    await deleteList('week');
    await syncAll(laptop, phone);
    expect(entries().filter(({ id }) => before.includes(id))).toEqual([]);
    const { revive } = await importBackup(fileOf(backup));
    await syncAll(phone, laptop, phone);
    expect(await stored('lists')).toEqual([]);
    await revive();
    await syncAll(phone, laptop);
    expect(await stored('lists')).toEqual([listOf('oar', 10)]);
  });
});

describe('nothing is lost or doubled', () => {
  it.each(['before', 'after'])('when a request fails %s the server has taken it', async (when) => {
    await finish('second');
    server[when] = ({ commands }) => commands && offline();
    expect(await sync()).toEqual({ reason: 'unreachable' });
    server[when] = undefined;
    await syncAll(phone, laptop);
    expect(await resultIds()).toEqual(['first', 'second']);
  });

  it('when two tabs sync at once, while a round ends', async () => {
    await finish('second');
    server.after = ({ commands }) => commands && finish('third');
    await Promise.all([syncOnce(key, {}), syncOnce(key, {})]);
    await syncAll(laptop);
    expect(await resultIds()).toEqual(['first', 'second', 'third']);
  });

  it('when another device writes while this one shortens the log', async () => {
    await notes.save({ id: 'a', text: '' });
    await notes.remove('a');
    server.before = async ({ commands }) => {
      if (commands?.[0].command.type !== 'rewrite') return;
      server.before = undefined;
      laptop.use();
      await finish('second');
      await syncOnce(key, {});
      phone.use();
    };
    await syncAll(phone);
    createDevice();
    await join(key);
    expect(await resultIds()).toEqual(['first', 'second']);
  });

  it('when the server is restored from yesterday', async () => {
    await notes.save({ id: 'a', text: '' });
    await syncAll(phone);
    const yesterday = structuredClone(server.logs);
    await finish('second');
    await notes.remove('a');
    putRecord('round:word', begun('a', 1));
    await syncAll(phone);
    server.restore(yesterday);
    await syncAll(phone, laptop);
    expect([await resultIds(), await notes.read()]).toEqual([['first', 'second'], []]);
    expect(recordAt('round:word').id).toBe('a');
  });

  it('when the server has lost the log, which is made again only if the player asks', async () => {
    const start = Date.parse(DAY);
    vi.spyOn(Date, 'now').mockReturnValue(start);
    server.logs.clear();
    expect(await sync()).toMatchObject({ reason: 'no-log' });
    expect([server.logs.size, notices()]).toEqual([0, [expect.stringContaining('has stopped')]]);
    for (const [days, count] of [
      [0, 0],
      [1, 1],
    ]) {
      useNotices.setState([], true);
      vi.spyOn(Date, 'now').mockReturnValue(start + days * 86_400_000);
      await sync();
      expect(notices()).toHaveLength(count);
    }
    await sendAgain();
    createDevice();
    await join(key);
    expect(await resultIds()).toEqual(['first']);
  });

  it('when an entry is altered, which is reported and sent again', async () => {
    await finish('second');
    await syncAll(phone);
    const { event } = entries().at(-1);
    event.data = event.data.replace(
      /^(.{40})./,
      (_, start) => start + (event.data[40] === 'A' ? 'B' : 'A'),
    );
    await syncAll(laptop);
    expect([await resultIds(), notices()]).toEqual([
      ['first'],
      [expect.stringContaining('1 entry')],
    ]);
    await syncAll(phone, laptop, phone, laptop);
    const { length } = entries();
    await syncAll(phone, laptop);
    expect([await resultIds(), entries().length]).toEqual([['first', 'second'], length]);
  });

  const append = (content) => {
    const { id, data } = seal(secretsOf(key), content);
    entries().push({ id, event: { type: 'add', data } });
  };

  it('when a sound entry holds something damaged', async () => {
    await saveList(listOf('oar', 1));
    putRecord('round:word', begun('a', 1));
    const round = { ...begun('a', 1), save: { ...begun('a', 1).save, actions: [7, 7] } };
    const records = [
      ['round:word', round],
      ['settings', { theme: 'light' }],
    ];
    append({
      things: [
        ['list', listOf('', 9)],
        ['list', listOf('keel', 2, 'other')],
        ...records.map(([name, data]) => ['record', [name, { format: 1, data }]]),
      ],
    });
    await syncAll(phone);
    expect(await stored('lists')).toEqual([listOf('keel', 2, 'other'), listOf('oar', 1)]);
    expect([recordAt('round:word'), recordAt('settings')]).toEqual([begun('a', 1), undefined]);
    expect(useSyncState.getState().damaged).toBe(1);
  });

  it('when an entry is from a later release, which is waited for', async () => {
    append({ format: 2 });
    await finish('second');
    const { length } = entries();
    expect([await sync(), await sync()]).toEqual([{ reason: 'newer' }, { reason: 'newer' }]);
    expect(entries()).toHaveLength(length);
  });

  it('when a long log is replaced by a snapshot, with or without room for both', async () => {
    for (const maxBytes of [server.maxBytes, 110_000]) {
      server.maxBytes = maxBytes;
      while (entries().length <= 1000 && JSON.stringify(entries()).length < maxBytes) append({});
      await finish(`with ${maxBytes}`);
      await syncAll(phone);
      expect(entries()).toHaveLength(1);
    }
    await syncAll(laptop);
    expect(await resultIds()).toHaveLength(3);
  });

  it('when more is kept than the log can hold, until some is deleted', async () => {
    server.maxBytes = 5000;
    await notes.save({ id: 'a', text: Array.from({ length: 400 }, newKey).join() });
    await finish('second');
    expect(await sync()).toMatchObject({ reason: 'log-full' });
    const before = structuredClone(entries());
    expect(await sync()).toMatchObject({ reason: 'log-full' });
    expect(entries()).toEqual(before);
    await notes.remove('a');
    await syncAll(phone, laptop);
    expect(await resultIds()).toEqual(['first', 'second']);
  });
});

describe('ending it', () => {
  it('unlinking keeps what is here, and sends no more', async () => {
    await finish('second');
    await unlink(false);
    await finish('third');
    server.sent = [];
    await sync();
    expect([server.sent, await stored('unsent'), readLink()]).toEqual([[], [], undefined]);
    expect(await resultIds()).toEqual(['first', 'second', 'third']);
    await syncAll(laptop);
    expect(await resultIds()).toEqual(['first', 'second']);
    await unlink(true);
    expect(server.logs.size).toBe(0);
  });

  it('erasing everywhere empties the server and the other devices, or else nothing', async () => {
    server.before = offline;
    expect((await eraseEverywhere()).text).toMatch(/^Nothing was erased/);
    expect(await resultIds()).toEqual(['first']);
    server.before = undefined;
    expect((await eraseEverywhere()).ok).toBe(true);
    expect([entries().length, await resultIds()]).toEqual([1, []]);
    laptop.use();
    await sync();
    expect([Object.keys(localStorage), await resultIds()]).toEqual([[], []]);
    expect(await previewLink(key)).toEqual({ reason: 'erased' });
  });

  it('a new key shuts out the old one before tokens are replaced, and retries them', async () => {
    laptop.use();
    await finish('second');
    await syncAll(laptop);
    phone.use();
    replaceAllTokens.mockImplementationOnce(async () => {
      expect(server.deleted.has(secretsOf(key).id)).toBe(true);
      return false;
    });
    replaceAllTokens.mockImplementationOnce(() => notes.save({ id: 'token', text: 'new' }));
    await changeKey();
    expect(useSyncState.getState()).toMatchObject({ problem: null, hasOldTokens: true });
    await sync();
    const next = readLink();
    expect(next.hasOldTokens).toBe(false);
    expect(replaceCards).toHaveBeenCalledOnce();

    laptop.use();
    await finish('third');
    expect(await sync()).toMatchObject({ reason: 'deleted' });
    await join(next.key);
    expect(await notes.read()).toEqual([{ id: 'token', text: 'new' }]);
    await syncAll(phone);
    expect(await resultIds()).toEqual(['first', 'second', 'third']);
  });
});

describe('in any order and with any repeats', () => {
  const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 300) / 30;
  const seeds = Array.from({ length: Math.ceil(RUNS) }, (_, n) => `run ${n}`);
  const report = { name: 'Week', game: 'word', entries: [] };
  const pupilOf = (name, moves) => ({
    name,
    results: [{ save: { actions: Array(moves).fill(0) }, helped: false }],
  });

  /** Something that a player does, on a clock that may be wrong. Ids are few, so devices collide. */
  async function act(chance, step) {
    const one = (...choices) => choices[chance(choices.length)];
    vi.spyOn(Date, 'now').mockReturnValue(1e12 + chance(3));
    const [lists, reports] = [await stored('lists'), await stored('reports')];
    const [id, pupil] = [one('a', 'b'), pupilOf(one('Ann', 'Bo', 'Cy'), chance(3))];
    const pupils = reports.find((each) => each.id === id)?.pupils ?? [];
    await one(
      () => finish(`round ${chance(4)}`, { finishedAt: 1e12 + chance(2) }),
      () =>
        saveList(
          listOf(one('oar', 'keel', 'mast'), 100 * chance(3) + step, one(...lists, { id }).id),
        ),
      () => saveList(listOf(one('oar', 'keel', 'mast'), 100 * chance(3) + step, id)),
      () => lists[0] && deleteList(one(...lists).id),
      () =>
        keepReport(id, {
          ...report,
          pupils: pupils.some(({ name }) => name === pupil.name) ? pupils : [...pupils, pupil],
        }),
      () => deletePupil(id, pupil),
      () => chance(3) === 0 && deleteReport(id),
      () => notes.save({ id: one('a', 'b', 'a/1', 'a/1/x'), text: `${step}` }),
      () => notes.remove(one('a', 'a/1', 'b')),
      () => {
        const here = recordAt(DAILY);
        const moves = Math.max(here?.save.actions.length ?? 0, chance(4));
        putRecord(
          DAILY,
          begun(here?.id ?? id, moves, { day: DAY, helped: here?.helped || chance(4) === 0 }),
        );
      },
    )();
  }

  async function held() {
    const { save, helped } = recordAt(DAILY) ?? {};
    return {
      results: (await stored('summaries'))
        .map((each) => `${roundIdOf(each)} ${each.finishedAt}`)
        .sort(),
      lists: await stored('lists'),
      reports: await stored('reports'),
      notes: await notes.read(),
      daily: { save, helped },
    };
  }

  it.each(seeds)('merging gives the same: %s', async (seed) => {
    let draws = 0;
    const chance = (size) => draw(seed, draws++, size);
    const states = [];
    for (let n = 0; n < 3; n++) {
      createDevice();
      if (states[0] && chance(2)) await merge(states[chance(states.length)], rules, 'device');
      for (let step = 0; step < 12; step++) {
        await act(chance, 20 * n + step);
        if (step % 6 === 5) states.push(await readBackup(fileOf(await exported()), rules));
      }
    }

    const outcomes = [];
    const withRepeats = [...states, ...states].map((state) => [chance(1000), state]);
    const shuffled = withRepeats.sort(([a], [b]) => a - b).map(([, state]) => state);
    for (const order of [states, states.toReversed(), shuffled, [together(shuffled)]]) {
      createDevice();
      for (const state of order) await merge(state, rules, 'device');
      const { lists, ...rest } = await held();
      // Which of a list's versions bears its name is settled by the next sync.
      outcomes.push({ ...rest, lists: lists.map(versionOf).sort() });
    }
    expect(outcomes).toEqual(outcomes.map(() => outcomes[0]));
  });

  it.each(seeds)('devices come to agree, through faults: %s', async (seed) => {
    let draws = 0;
    const chance = (size) => draw(seed, draws++, size);
    const tablet = createDevice();
    await join(key);
    const all = [phone, laptop, tablet];
    let backup = structuredClone(server.logs);
    const finished = new Set();
    server.before = server.after = () => chance(12) === 0 && offline();
    for (let step = 0; step < 40; step++) {
      pick(seed, draws++, all).use();
      await act(chance, step);
      for (const result of (await held()).results) finished.add(result);
      if (chance(3) === 0) await sync();
      if (chance(12) === 0) backup = structuredClone(server.logs);
      if (chance(20) === 0) server.restore(backup);
    }

    server.before = server.after = undefined;
    await syncAll(...all, ...all, ...all);
    const agreed = await held();
    expect(agreed.results).toHaveLength(finished.size);
    expect(new Set(agreed.results)).toEqual(finished);
    for (const device of all) {
      device.use();
      expect(await held()).toEqual(agreed);
    }
    createDevice();
    await join(key);
    expect(await held()).toEqual(agreed);
  });
});
