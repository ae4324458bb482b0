import { expect, test } from 'vitest';
import { deleteLog, exchange } from '../../web/src/features/logs/client.ts';
import { classes } from '../src/logs/classes.ts';
import { openLmdbStore } from '../src/store/lmdb.ts';
import { randomToken } from './support/clients.ts';
import { attempt, pupil, secretOf, week } from './support/log-commands.ts';
import { startServer, startWithLog } from './support/servers.ts';

const send = (access, ...commands) =>
  exchange(access, { commands: commands.map((command) => ({ id: randomToken(), command })) });

async function openClass(portal, id, size) {
  const teacher = { portal, kind: 'classes', id, token: randomToken() };
  await exchange(teacher, { create: true });
  await send(teacher, week(1), ...Array.from({ length: size }, (_, at) => pupil(at + 1)));
  const card = (number, secret = secretOf(number)) => ({
    ...teacher,
    token: randomToken(),
    claim: `${number}`,
    secret,
  });
  return { teacher, card };
}

test('the code alone shows nothing, and a card shows its own pupil alone', async () => {
  const { teacher, card } = await openClass((await startServer()).portal, 'BCDFGH', 2);
  await send(card(1), attempt('ore'));
  const refused = [
    exchange({ ...teacher, token: randomToken() }),
    exchange(card(1, secretOf(2))),
    deleteLog(card(1)),
  ];
  for (const answer of await Promise.all(refused)) expect(answer.reason).toBe('not-allowed');

  const page = await send(card(2), pupil(1, '0000', 2), { type: 'teacher', secret: randomToken() });
  expect(page).toMatchObject({
    refusals: ['not-allowed', 'not-allowed'],
    entries: [],
    view: { pupil: { name: 'Pupil 2' }, attempts: [] },
  });
  expect(JSON.stringify(page)).not.toContain('Pupil 1');
  expect((await exchange(teacher)).entries).toMatchObject([{ pupil: 'p1', marks: { score: 0 } }]);
});

test('a pupil who is removed while their request is under way is not shown the teacher’s view', () => {
  const state = classes.start({ actor: 'teacher', at: 0 });
  const visitor = { actor: 'pupil', at: 0, claim: '1', secret: secretOf(1) };
  expect(classes.view(state, visitor)).toBeNull();
  expect(classes.view(state, { actor: 'teacher', at: 0 })).toHaveProperty('versions');
});

test('wrong secrets slow one pupil, and a new card or token shuts out the old', async () => {
  const { teacher, card } = await openClass((await startServer()).portal, 'BCDFGH', 2);
  for (let n = 0; n < 12; n++) await exchange(card(1, '0000'));
  expect((await exchange(card(1, '0001'))).reason).toBe('too-many-tries');
  expect(await exchange(card(2))).toHaveProperty('view');

  const token = randomToken();
  await send(teacher, pupil(2, '1234', 2), { type: 'teacher', secret: token });
  for (const old of [card(2), teacher]) expect((await exchange(old)).reason).toBe('not-allowed');
  for (const fresh of [card(2, '1234'), { ...teacher, token }])
    expect(await exchange(fresh)).toHaveProperty('view');
});

test('deleting a pupil takes their name and work out of the store', async () => {
  const { portal, data, close } = await startServer();
  const { teacher, card } = await openClass(portal, 'BCDFGH', 2);
  await Promise.all([send(card(1), attempt('oarr')), send(card(2), attempt('oare'))]);
  await send(teacher, { type: 'remove', id: 'p1' });
  await close();
  const store = openLmdbStore(data);
  const stored = JSON.stringify(await store.read('classes/BCDFGH', 0, 99));
  await store.close();
  expect(stored).toMatch(/Pupil 2.*oare/);
  expect(stored).not.toMatch(/Pupil 1|oarr|7002\\?"/);
});

test('work that was credited to the wrong pupil is taken back, and can be given again', async () => {
  const { teacher, card } = await openClass((await startServer()).portal, 'BCDFGH', 1);
  const marks = {
    score: 0,
    tried: 1,
    total: 1,
    right: [],
    missed: [{ text: 'oar', typed: ['ore'] }],
  };
  const command = {
    type: 'hand-in',
    pupil: 'p1',
    attempt: { ...attempt('').attempt, rounds: [] },
    marks,
  };
  const credit = () => exchange(teacher, { commands: [{ id: 'p1:t1', command }] });
  const withdraw = { type: 'withdraw', pupil: 'p1', attempt: 't1' };
  expect((await credit()).view.credited).toEqual(['p1/a1/t1']);
  expect((await send(card(1), withdraw)).refusals).toEqual(['not-allowed']);

  expect((await send(teacher, withdraw)).view.credited).toEqual([]);
  const { view } = await exchange(card(1));
  expect([view.attempts, view.marks, view.tricky]).toEqual([[], {}, []]);
  expect((await credit()).view.credited).toEqual(['p1/a1/t1']);
});

test('ten classes of thirty at one address all hand in, twice over, and each counts once', async () => {
  const { portal } = await startServer();
  for (const letter of 'BCDFGHJKMN') {
    const { teacher, card } = await openClass(portal, `PQRST${letter}`, 30);
    const handIn = (_, at) => send(card((at % 30) + 1), attempt('oar'));
    const pages = await Promise.all(Array.from({ length: 60 }, handIn));
    expect(pages.flatMap(({ refusals }) => refusals)).toEqual(Array(60).fill(null));
    expect((await exchange(teacher)).entries).toHaveLength(30);
  }
}, 60_000);

test('a log of format 1 opens whole', async () => {
  const teacher = await startWithLog('classes', 'class-log-1');
  const { view, entries, damaged } = await exchange(teacher);
  expect([damaged, view]).toMatchObject([
    0,
    {
      versions: { class: 1, p1: 1, p2: 1, a1: 1, a2: 1 },
      seats: { BCDFG: { 1: 'p1' } },
      credited: ['p2/a2/t2'],
    },
  ]);
  expect(entries).toMatchObject([
    { pupil: 'p1', marks: { score: 0, missed: [{ text: 'oar', typed: ['ore'] }] } },
    { pupil: 'p2', marks: { score: 1, right: ['oar'] } },
  ]);
  const card = { ...teacher, token: randomToken(), claim: '1', secret: secretOf(1) };
  expect((await exchange(card)).view).toMatchObject({
    className: '3B',
    pupil: { name: 'Pupil 1' },
    attempts: [attempt('ore').attempt],
    tricky: [{ text: 'oar' }],
  });
  expect((await send(teacher, pupil(3))).refusals).toEqual(['removed']);
});
