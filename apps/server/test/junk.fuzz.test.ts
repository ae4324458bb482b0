import { LOG_PROTOCOL } from '@parlour/core/log';
import { expect, test } from 'vitest';
import { fc } from '../../../packages/core/test/fast-check.ts';
import { bareSocket, hostRoom, joinAs, KIWI, planOf, randomToken } from './support/clients.ts';
import { scratchFolder, spawnServer } from './support/servers.ts';

/** Each connection sends 80 commands, which stays within its allowance. */
const LINES = Math.min(500, Number(process.env.PARLOUR_FUZZ_RUNS ?? 480) / 80);
const TYPES =
  'join leave start end again move hint continue reveal next rename remove lock pause timeout __proto__';
const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.nat(2),
  fc.boolean(),
  fc.string({ unit: 'binary' }),
);
const often = (likely) =>
  fc.oneof({ arbitrary: likely, weight: 4 }, { arbitrary: anything, weight: 1 });
const action = fc.record({
  type: often(fc.constantFrom('guess', 'flip', 'roll', 'shut', 'press', 'next', 'answer')),
  letter: anything,
  text: anything,
  index: anything,
  tiles: anything,
});
const command = fc.record({
  type: often(fc.constantFrom(...TYPES.split(' '), 'move', 'move', 'move')),
  round: often(fc.nat(2)),
  index: often(fc.nat(1)),
  player: often(fc.nat(3)),
  on: often(fc.boolean()),
  name: anything,
  action: often(action),
});
const part = fc.record({
  game: often(fc.constantFrom('word', 'proverb', 'simon', 'shut-the-box', 'spell', 'constructor')),
  rounds: often(fc.nat(3)),
  options: often(
    fc.dictionary(
      fc.constantFrom('mode', 'goal', 'tiles', 'words', 'language', '__proto__'),
      anything,
    ),
  ),
  entries: often(fc.array(fc.record({ text: often(fc.string()) }))),
});
const logRequest = fc.record(
  {
    protocol: often(fc.constant(LOG_PROTOCOL)),
    token: often(fc.constant('a'.repeat(32))),
    create: often(fc.constant(true)),
    claim: often(fc.string()),
    secret: often(fc.string()),
    cursor: often(fc.constantFrom('0.0.a', '9.1.a', '1.99999999999999999999.a')),
    query: often(fc.constant({ day: '2027-01-04' })),
    commands: often(
      fc.array(fc.record({ id: often(fc.constant('a')), command }), { maxLength: 2 }),
    ),
  },
  { requiredKeys: ['protocol', 'token', 'create'] },
);
const frame = fc.oneof(
  fc.uint8Array(),
  fc
    .tuple(fc.constantFrom('', '0', '1', '2', '21', '3', '4', '51-', '61-', '0/other,'), fc.json())
    .map((parts) => parts.join('')),
  fc.constantFrom(
    '2["error"]',
    '2["disconnect"]',
    '2[{"toString":1}]',
    '21["request"]',
    '2["request",1,2]',
    '59999999-["a"]',
  ),
  fc.constant(
    `21["request",{"id":"a","command":{"type":"move","round":0,"index":0,"action":${'['.repeat(7000)}${']'.repeat(7000)}}}]`,
  ),
);

test(
  'junk is refused with a reason, and neither stops the server nor touches another room',
  { timeout: 300_000 },
  async () => {
    const server = await spawnServer(['--data', scratchFolder()]);
    const { portal } = server;
    const calm = await hostRoom(portal);
    const ann = await joinAs('Ann', portal, calm.code);
    await calm.host.send({ type: 'start' });

    const parts = [
      KIWI,
      { game: 'shut-the-box', rounds: 1 },
      { game: 'proverb', rounds: 1, entries: [{ text: 'Go on' }] },
    ];
    const { code, host } = await hostRoom(portal, planOf(parts));
    await host.send({ type: 'join', name: 'Host' });
    await host.send({ type: 'start' });
    for (let line = 0; line < LINES; line++) {
      const client = await bareSocket(portal, { code, token: host.token });
      for (const junk of fc.sample(often(command), { numRuns: 80, seed: line })) {
        expect(await client.ask(junk)).not.toBe('unavailable');
      }
    }

    for (const junk of fc.sample(frame, 80)) {
      const client = await bareSocket(portal, { code });
      client.socket.io.engine.write(junk);
    }
    for (const auth of fc.sample(
      fc.record({ code: anything, token: anything, resultsFrom: anything }),
      20,
    )) {
      expect((await bareSocket(portal, auth)).denial).toBe('malformed');
    }

    const plans = fc.sample(
      often(fc.array(part, { maxLength: 2 }).map((some) => planOf(some))),
      80,
    );
    for (const body of [
      ...plans.map((plan) => JSON.stringify({ protocol: 2, token: randomToken(), plan })),
      '',
      '{',
      'null',
    ]) {
      const response = await fetch(`${portal}api/rooms`, { method: 'POST', body });
      expect([201, 400]).toContain(response.status);
      await response.json();
    }

    for (const name of [
      'classes/BCDFGH',
      ...['tables', 'devices'].map((kind) => `${kind}/${randomToken()}`),
    ]) {
      const statuses = new Set();
      for (const junk of fc.sample(logRequest, { numRuns: 30, seed: 1 })) {
        const body = JSON.stringify(junk);
        const response = await fetch(`${portal}api/logs/${name}`, { method: 'POST', body });
        statuses.add(response.status);
        await response.json();
      }
      expect(statuses).toContain(200);
      expect(Math.max(...statuses)).toBeLessThan(500);
    }

    await ann.guess('kiw');
    expect(ann.view()).toMatchObject({ version: 6, you: { points: 100 } });
    const lines = server.printed().trim().split('\n');
    expect(new Set(lines.map((line) => JSON.parse(line).level))).toEqual(new Set(['info']));
    expect(await server.stop('SIGTERM')).toBe(0);
  },
);
