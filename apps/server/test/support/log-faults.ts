import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { exchange, isTemporary } from '../../../web/src/features/logs/client.ts';
import { randomToken } from './clients.ts';
import { attempt, daysAgo, pupil, resultOf, secretOf, week } from './log-commands.ts';
import { add, idsOf, rewrite } from './log-suite.ts';
import { spawnServer } from './servers.ts';

const TURNS = [...Array(12).keys()];
const withId = (command) => ({ id: randomToken(), command });
const sorted = (texts) => texts.toSorted((a, b) => a.localeCompare(b));

/**
 * Each makes a log of its kind. It gives three writers with a command for each turn, a request that has
 * the log rewritten, and a check of what the log holds in the end.
 */
const SCENES = {
  async devices(ask) {
    const access = { id: randomToken(), token: randomToken() };
    await ask(access, { create: true, commands: [add('old')] });
    const writers = ['a', 'b', 'c'].map((name) => ({
      access,
      commands: TURNS.map((n) => add(name + n)),
    }));
    const sent = writers.flatMap(({ commands }) => commands.map(({ id }) => id));
    return {
      writers,
      erasure: [access, { commands: [rewrite('r', 'old')] }],
      check: async () => expect(sorted(idsOf(await ask(access)))).toEqual(sorted(sent)),
    };
  },

  async tables(ask) {
    const table = { id: randomToken(), secret: randomToken() };
    const [ann, ...guests] = [1, 2, 3, 4].map(() => ({ ...table, token: randomToken() }));
    const start = { type: 'start', name: 'Ann', title: '', invitation: table.secret };
    await ask(ann, { create: true, commands: [withId({ ...start, since: daysAgo(30) })] });
    for (const [n, guest] of guests.entries())
      await ask(guest, { commands: [withId({ type: 'join', name: `Guest ${n}` })] });
    const results = TURNS.map((n) => resultOf(daysAgo(n)));
    return {
      writers: [ann, guests[0], guests[1]].map((access) => ({
        access,
        commands: results.map(withId),
      })),
      erasure: [guests[2], { commands: [withId({ type: 'leave' })] }],
      async check() {
        for (const { day } of results) {
          const { rows } = (await ask(ann, { query: { day } })).view;
          const medals = rows.map(({ cells }) => cells.filter(Boolean).map(({ medal }) => medal));
          expect(medals, day).toEqual(Array(3).fill(['gold']));
        }
      },
    };
  },

  async classes(ask) {
    const teacher = { id: 'BCDFGH', token: randomToken() };
    const register = [pupil(1), pupil(2), pupil(3), ...TURNS.map(week)];
    await ask(teacher, { create: true, commands: register.map(withId) });
    const pupils = [1, 2].map((number) => ({
      access: { ...teacher, token: randomToken(), claim: `${number}`, secret: secretOf(number) },
      commands: TURNS.map((n) => withId(attempt('oar', n))),
    }));
    const added = TURNS.map((n) => pupil(10 + n));
    return {
      writers: [{ access: teacher, commands: added.map(withId) }, ...pupils],
      erasure: [teacher, { commands: [withId({ type: 'remove', id: 'p3' })] }],
      async check() {
        const { entries, view } = await ask(teacher);
        const handIns = entries.map(
          (each) => `${each.pupil} ${each.attempt.id} ${each.marks.score}`,
        );
        expect(sorted(handIns)).toEqual(sorted(TURNS.flatMap((n) => [`p1 t${n} 1`, `p2 t${n} 1`])));
        expect(Object.keys(view.versions).filter((id) => id.startsWith('p'))).toEqual([
          'p1',
          'p2',
          ...added.map((command) => command.pupil.id),
        ]);
      },
    };
  },
};

export const LOG_KINDS = Object.keys(SCENES);

/**
 * Three visitors write at once and send everything twice, while servers are killed and the log is
 * rewritten under them. Then the log must hold each command just once, and each must have read it all.
 */
export async function writeThroughFaults({ kind, args, processes }) {
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(args)));
  let turn = 0;
  async function ask(access, request?) {
    for (;;) {
      const { portal } = servers[turn++ % processes];
      const page = await exchange({ ...access, kind, portal }, request);
      if (!('reason' in page)) return page;
      expect(isTemporary(page), page.reason).toBe(true);
      await sleep(20);
    }
  }
  async function kill(n) {
    await servers[n].stop('SIGKILL');
    servers[n] = await spawnServer(args);
  }
  async function sync(writer, commands) {
    const { access, cursor, seen = [] } = writer;
    const page = await ask(access, { commands, cursor });
    expect([page.refusals, page.damaged]).toEqual([commands.map(() => null), 0]);
    writer.seen = [...(page.restarted ? [] : seen), ...page.entries];
    writer.cursor = page.cursor;
  }

  const { writers, erasure, check } = await SCENES[kind](ask);
  const events = { 3: () => kill(0), 6: () => ask(...erasure), 9: () => kill(1 % processes) };
  await Promise.all(
    writers.map(async (writer, place) => {
      for (const [n, command] of writer.commands.entries()) {
        await Promise.all([
          sync(writer, [command]),
          ask(writer.access, { commands: [command] }),
          place === 0 && events[n]?.(),
        ]);
      }
    }),
  );

  await check();
  for (const writer of writers) {
    await sync(writer, []);
    expect(writer.seen).toEqual((await ask(writer.access)).entries);
  }
}
