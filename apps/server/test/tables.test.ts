import { dailySet } from '@parlour/core/daily';
import { expect, test } from 'vitest';
import { deleteLog, exchange } from '../../web/src/features/logs/client.ts';
import { openLmdbStore } from '../src/store/lmdb.ts';
import { randomToken } from './support/clients.ts';
import { daysAgo, resultOf } from './support/log-commands.ts';
import { startServer, startWithLog } from './support/servers.ts';

const day = daysAgo(0);
const RESULT = resultOf(day);
const query = { day, round: { member: 2, game: 'word' } };

const send = (access, commands = [], rest = {}) =>
  exchange(access, {
    commands: commands.map((command) => ({ id: randomToken(), command })),
    query,
    ...rest,
  });

/** Ann's table, at which Bobbin has won today's word. */
async function openTable() {
  const server = await startServer();
  const table = { portal: server.portal, kind: 'tables', id: randomToken(), secret: randomToken() };
  const [ann, bobbin] = [0, 1].map(() => ({ ...table, token: randomToken() }));
  const start = { type: 'start', name: 'Ann', title: '', invitation: table.secret, since: day };
  await send(ann, [start], { create: true });
  await send(bobbin, [{ type: 'join', name: 'Bobbin' }, RESULT]);
  return { server, ann, bobbin };
}

async function storedText({ close, data }, { id }) {
  await close();
  const store = openLmdbStore(data);
  const entries = await store.read(`tables/${id}`, 0, 99);
  await store.close();
  return entries.join('\n');
}

test('no answer holds another’s round until the asker has finished that game', async () => {
  const { ann } = await openTable();
  const before = await send(ann);
  expect(before.view.rows[0]).toMatchObject({ name: 'Bobbin', points: 3 });
  expect(JSON.stringify(before)).not.toContain('actions');
  expect(JSON.parse((await send(ann, [RESULT])).view.rounds.theirs)).toEqual(RESULT.save);
});

test('a result counts once from two devices at once, and a claimed medal is ignored', async () => {
  const { ann } = await openTable();
  const helped = { ...RESULT, helped: true, medal: 'gold' };
  await Promise.all([send(ann, [helped, helped]), send(ann, [helped])]);
  expect((await send(ann)).view.rows[1]).toMatchObject({ name: 'Ann', points: 1 });
});

test('bad commands are refused one by one, and too many together', async () => {
  const { ann } = await openTable();
  const unfinished = { ...RESULT, save: { ...RESULT.save, actions: [] } };
  const commands = [{ type: 'head' }, { ...RESULT, day: 'today' }, { type: 'retitle', title: 7 }];
  expect((await send(ann, [...commands, unfinished])).refusals).toEqual([
    ...commands.map(() => 'malformed'),
    'unfinished',
  ]);
  expect((await send(ann, Array(17).fill(RESULT))).reason).toBe('too-large');
  expect((await send(ann, [], { query: { day: 'today' } })).reason).toBe('malformed');
});

test('a wrong link is turned away, and only the owner deletes', async () => {
  const { ann, bobbin } = await openTable();
  expect((await send({ ...ann, token: randomToken(), secret: randomToken() })).reason).toBe(
    'not-allowed',
  );
  expect((await deleteLog(bobbin)).reason).toBe('not-allowed');
  expect(await deleteLog(ann)).toBeNull();
  expect((await send(bobbin)).reason).toBe('deleted');
});

test('a new token is never stored', async () => {
  const { server, bobbin } = await openTable();
  const token = randomToken();
  await send(bobbin, [{ type: 'replace-token', token }]);
  expect((await send({ ...bobbin, token })).view.you).toBe(2);
  expect(await storedText(server, bobbin)).not.toContain(token);
});

test('leaving takes a name and its rounds out of the store, and the rest opens again', async () => {
  const { server, ann, bobbin } = await openTable();
  expect((await send(bobbin, [{ type: 'leave' }])).view).toEqual({ role: 'left' });
  expect(await storedText(server, ann)).not.toMatch(/Bobbin|actions/);
  const { portal } = await startServer({ data: server.data });
  expect((await send({ ...ann, portal })).view.rows).toMatchObject([{ name: 'Ann' }]);
});

test('a log of format 1 opens whole', async () => {
  const member = await startWithLog('tables', 'table-log-1');
  const asked = { query: { ...query, day: '2026-12-28' } };
  const { view, damaged } = await send(member, [], asked);
  expect([damaged, view.title, view.winners]).toEqual([
    0,
    'Home',
    [{ week: '2026-12-21', names: ['Ann'], points: 9 }],
  ]);
  expect(view.rows).toMatchObject([
    { name: 'Bo', points: 3 },
    { name: 'Ann', points: 1 },
  ]);
  expect(JSON.parse(view.rounds.theirs).deal).toEqual(dailySet('2026-12-28').word);
});
