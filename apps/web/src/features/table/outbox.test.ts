import { proverb, word } from '@parlour/core';
import { admitsToTable, judgeTable, newTable, reduceTable, viewTable } from '@parlour/core/table';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { finishedRound } from '../../../test/finished-rounds.js';
import { clearStorage, putInOutbox } from '../../../test/storage.ts';
import { newsOf } from './news.tsx';
import { sendResults } from './outbox.ts';
import { replaceTokens } from './replace-tokens.ts';
import { ask, exchange, startAgain, takeSeat } from './requests.ts';
import { seats, outboxes } from './store.ts';

const [MONDAY, TODAY] = ['2026-12-28', '2026-12-30'];
const OWNER = { table: 'a'.repeat(32), token: 'b'.repeat(32), invitation: 'c'.repeat(32) };
const LINK = { table: OWNER.table, invitation: OWNER.invitation };

/** Core's table in place of the network. Each token is its own actor. */
let server;
const timeOf = (day) => new Date(`${day}T12:00`);

async function answer(url, { body }) {
  const { token, secret, create, commands, query } = JSON.parse(body);
  server.requests++;
  if (server.isDown) throw new TypeError('Failed to fetch');
  if (create) server.table ??= newTable(token);
  const visitor = { actor: token, secret, at: +timeOf(server.day) };
  const reply = (fields) => ({ status: 200, text: async () => JSON.stringify(fields) });
  if (!server.table) return reply({ reason: 'no-log' });
  if (!admitsToTable(server.table, visitor)) return reply({ reason: 'not-allowed' });
  const refusals = commands.map(({ command }) => {
    const verdict = judgeTable(server.table, { ...command, actor: command.token }, visitor);
    if (verdict?.event) server.table = reduceTable(server.table, verdict.event);
    return verdict?.refusal ?? null;
  });
  if (server.losesAnswers) throw new TypeError('Failed to fetch');
  return reply({ refusals, cursor: '', damaged: 0, view: viewTable(server.table, visitor, query) });
}

const finish = (game, day, rest) =>
  putInOutbox([finishedRound(game, game.id + day, { day, ...rest })]);
/** How many results the server holds for the member who joined. */
const held = () =>
  Object.values(server.table.weeks)
    .map((week) => week[2] ?? '')
    .join('')
    .replaceAll('.', '').length;
const names = () => server.table.head.members.map(({ name }) => name);

beforeEach(async () => {
  vi.setSystemTime(timeOf(TODAY));
  vi.stubGlobal('fetch', answer);
  server = { day: TODAY, requests: 0 };
  await clearStorage();
  const start = { type: 'start', name: 'Ann', title: 'Home', since: '2026-01-01', ...LINK };
  await exchange(OWNER, { create: true, commands: [start] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a player with no table sends nothing', async () => {
  finish(word, TODAY);
  await sendResults();
  expect(server.requests).toBe(1);
});

test('the week of joining is sent, and nothing earlier, and then the table is left alone', async () => {
  for (const day of ['2026-12-27', MONDAY, TODAY]) finish(word, day);
  await takeSeat('Bo', LINK);
  await sendResults();
  const { requests } = server;
  await sendResults();
  await sendResults();
  expect([held(), server.requests]).toEqual([2, requests]);
});

test('results wait through weeks offline, and through a lost answer count once', async () => {
  await takeSeat('Bo', LINK);
  for (let date = 1; date <= 20; date++) finish(word, `2027-01-${`${date}`.padStart(2, '0')}`);
  vi.setSystemTime(timeOf((server.day = '2027-01-25')));
  server.isDown = true;
  expect(await sendResults()).toBe(false);
  expect(await outboxes.read()).toMatchObject([{ waiting: 20 }]);
  Object.assign(server, { isDown: false, losesAnswers: true });
  await sendResults();
  server.losesAnswers = false;
  expect(await sendResults()).toBe(true);
  expect([held(), await outboxes.read()]).toMatchObject([20, [{ waiting: 0, refused: [] }]]);
});

test('a clock that runs ahead loses nothing', async () => {
  vi.setSystemTime(timeOf('2027-01-06'));
  await takeSeat('Bo', LINK);
  for (const day of [TODAY, '2027-01-06']) finish(word, day);
  await sendResults();
  expect(held()).toBe(1);
  server.day = '2027-01-06';
  await sendResults();
  expect(held()).toBe(2);
});

test('a result that the table refuses holds up no other, and is sent once', async () => {
  await takeSeat('Bo', LINK);
  finish(word, TODAY, { save: finishedRound(word, 'free').save });
  finish(proverb, TODAY);
  await sendResults();
  const { requests } = server;
  await sendResults();
  expect([held(), server.requests]).toEqual([1, requests]);
  expect(await outboxes.read()).toMatchObject([{ waiting: 0, refused: [`${TODAY} word`] }]);
});

test('a server restored from before a member joined gets them and their results back', async () => {
  const backup = server.table;
  const seat = await takeSeat('Bo', LINK);
  finish(word, MONDAY);
  await sendResults();
  await sendResults();
  server.table = backup;
  await ask(seat);
  await sendResults();
  expect([names(), held()]).toEqual([['Ann', 'Bo'], 1]);
});

test('a table that the server has lost is made again only when asked', async () => {
  const seat = await takeSeat('Bo', LINK);
  server.table = undefined;
  finish(word, TODAY);
  await sendResults();
  expect(server.table).toBeUndefined();
  expect((await startAgain(seat)).view).toMatchObject({
    title: 'Home',
    invitation: LINK.invitation,
  });
});

test('someone who was removed neither rejoins nor goes on sending', async () => {
  await takeSeat('Bo', LINK);
  await exchange(OWNER, { commands: [{ type: 'remove', member: 2 }] });
  finish(word, TODAY);
  await sendResults();
  const { requests } = server;
  await sendResults();
  expect([names(), server.requests]).toEqual([['Ann'], requests]);
});

test('joining again after a lost answer takes the same seat', async () => {
  server.losesAnswers = true;
  expect(await takeSeat('Bo', LINK)).toEqual({ reason: 'unreachable' });
  server.losesAnswers = false;
  expect(await takeSeat('Bo', LINK)).toMatchObject(LINK);
  expect(names()).toEqual(['Ann', 'Bo']);
});

test('a new token shuts out the old, though the first answer is lost', async () => {
  const old = await takeSeat('Bo', LINK);
  server.losesAnswers = true;
  await expect(replaceTokens()).rejects.toThrow('could not be reached');
  server.losesAnswers = false;
  await replaceTokens();
  const [renewed] = await seats.read();
  expect((await exchange(old)).view).toEqual({ role: 'replaced' });
  expect((await exchange(renewed)).view).toMatchObject({ you: 2, invitation: LINK.invitation });
});

test('the home page’s line tells of today, or else of last week', async () => {
  await takeSeat('Bo', LINK);
  finish(proverb, TODAY);
  await sendResults();
  const { view } = await exchange(OWNER);
  const winners = [{ week: MONDAY, names: ['Ann', 'Bo'], points: 3 }];
  const monday = { ...view, day: '2027-01-04', rows: [], winners };
  expect([newsOf(view, TODAY), newsOf(view, '2026-12-31'), newsOf(monday, monday.day)]).toEqual([
    'Home: Bo has played today.',
    'Home',
    'Home: Ann and Bo shared the win last week.',
  ]);
});

test.each([
  ['a member', 1, true],
  ['the owner', 2, false],
])(
  'a server restored from before new tokens gives %s their seat back',
  async (_, owner, isSameLink) => {
    const old = await takeSeat('Bo', LINK);
    await exchange(OWNER, { commands: [{ type: 'hand-over', member: owner }] });
    const backup = server.table;
    await replaceTokens();
    await replaceTokens();
    const { invitation } = server.table.head;
    server.table = backup;
    const [renewed] = await seats.read();
    expect((await ask(renewed)).view).toMatchObject({ you: 2, owner, invitation });
    expect(invitation === LINK.invitation).toBe(isSameLink);
    expect((await exchange(old)).view).toEqual({ role: 'replaced' });
  },
);

test('two seats at one table become one, with the results of both, though an answer is lost', async () => {
  vi.setSystemTime(timeOf('2026-12-23'));
  await takeSeat('Bo', LINK);
  finish(word, '2026-12-23');
  await sendResults();
  vi.setSystemTime(timeOf(TODAY));
  await takeSeat('Bo’s laptop', LINK);
  await exchange(OWNER, { commands: [{ type: 'hand-over', member: 3 }] });
  finish(word, TODAY);
  server.losesAnswers = true;
  expect(await sendResults()).toBe(false);
  server.losesAnswers = false;
  await sendResults();
  expect([names(), server.table.head.owner]).toEqual([['Ann', 'Bo’s laptop'], 3]);
  expect(Object.values(server.table.weeks).map(Object.keys)).toEqual([['3'], ['3']]);
  expect(await seats.read()).toHaveLength(1);
});

test('two records of one seat become one, and the seat stays', async () => {
  await seats.save({ ...(await takeSeat('Bo', LINK)), id: 'copy' });
  await sendResults();
  expect([names(), (await seats.read()).length]).toEqual([['Ann', 'Bo'], 1]);
});

test('a seat that has left gives way to the one that has not', async () => {
  await exchange(await takeSeat('Bo', LINK), { commands: [{ type: 'leave' }] });
  const kept = await takeSeat('Bo', LINK);
  await sendResults();
  expect(await seats.read()).toEqual([kept]);
});
