import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { exchange, isTemporary } from '../../../web/src/features/logs/client.ts';
import { randomToken } from './clients.ts';
import { spawnServer } from './servers.ts';

export const add = (id, data = 'AAAA') => ({ id, command: { type: 'add', data } });
export const rewrite = (id, through) => ({ id, command: { type: 'rewrite', through } });
export const idsOf = ({ entries }) => entries.map(({ id }) => id);

/** A new log of linked devices, and what opens it. */
export async function linkDevices(portal, commands = []) {
  const access = { portal, kind: 'devices', id: randomToken(), token: randomToken() };
  const page = await exchange(access, { create: true, commands });
  expect(page).toHaveProperty('cursor');
  return { access, cursor: page.cursor };
}

/**
 * Three devices write at once and send everything twice, while servers are killed and the log is
 * rewritten under them. Then each must have every entry, and the log must hold each just once.
 */
export async function syncThroughFaults({ args, processes }) {
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(args)));
  const { access } = await linkDevices(servers[0].portal, [add('old')]);
  let turn = 0;
  async function ask(request) {
    for (;;) {
      const page = await exchange(
        { ...access, portal: servers[turn++ % processes].portal },
        request,
      );
      if (!('reason' in page)) return page;
      expect(isTemporary(page), page.reason).toBe(true);
      await sleep(20);
    }
  }
  async function kill(n) {
    await servers[n].stop('SIGKILL');
    servers[n] = await spawnServer(args);
  }

  const devices = ['a', 'b', 'c'].map((name) => ({ name, cursor: null, seen: [] }));
  async function sync(device, commands) {
    const page = await ask({ commands, cursor: device.cursor });
    expect(page.refusals).toEqual(commands.map(() => null));
    device.seen = [...(page.restarted ? [] : device.seen), ...idsOf(page)];
    device.cursor = page.cursor;
  }
  await Promise.all(
    devices.map(async (device) => {
      for (let n = 0; n < 20; n++) {
        const commands = [add(`${device.name}${n}`)];
        const isFirst = device.name === 'a';
        await Promise.all([
          sync(device, commands),
          ask({ commands }),
          isFirst && n % 10 === 4 && kill(((n - 4) / 10) % processes),
          isFirst && n === 9 && ask({ commands: [rewrite('r', 'old')] }),
        ]);
      }
    }),
  );

  const stored = idsOf(await ask({}));
  const sent = devices.flatMap(({ name }) => Array.from({ length: 20 }, (_, n) => name + n));
  expect([new Set(stored), stored.length]).toEqual([new Set(sent), sent.length]);
  for (const device of devices) {
    await sync(device, []);
    expect(device.seen).toEqual(stored);
  }
}
