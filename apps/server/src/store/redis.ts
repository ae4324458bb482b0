import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import type { Store } from './store.ts';

const TIMEOUT_MS = 2000;
/** Every room's code, scored by when it expires. */
const INDEX = 'parlour:rooms';
const keyOf = (room: string): string => `parlour:room:${room}`;

/** Entry n has the id 0-(n+1). The length is checked too, so that a deleted log never grows back. */
const APPEND = `
local n = tonumber(ARGV[2])
if redis.call('XLEN', KEYS[1]) ~= n then return 0 end
for i = 4, #ARGV do redis.call('XADD', KEYS[1], '0-' .. (n + i - 3), 'e', ARGV[i]) end
redis.call('PEXPIREAT', KEYS[1], ARGV[3])
redis.call('ZADD', KEYS[2], ARGV[3], ARGV[1])
return 1`;

const ignore = (): void => {};

/** The shared store. If Redis is out of reach, now or later, it goes on trying to connect. */
export async function openRedisStore(url: string): Promise<Store> {
  const socket = { reconnectStrategy: (tries: number) => Math.min(100 * tries, 1000) };
  // A command that waited for the connection could be carried out after its sender had given up.
  const client = createClient({ url, socket, disableOfflineQueue: true });
  const listener = createClient({ url, socket });
  let cause = 'no answer';
  client.on(
    'error',
    (error: NodeJS.ErrnoException) => (cause = error.message || String(error.code)),
  );
  listener.on('error', ignore);

  client.connect().catch(ignore);
  const listening = listener.connect();
  listening.catch(ignore);
  await once(client, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(ignore);

  return {
    async append(room, n, entries, expiresAt) {
      const values = [room, String(n), String(expiresAt), ...entries];
      return (await client.eval(APPEND, { keys: [keyOf(room), INDEX], arguments: values })) === 1;
    },
    async read(room, n, limit) {
      const found = await client.xRange(keyOf(room), `0-${n + 1}`, '+', { COUNT: limit });
      return (found ?? []).map(({ message }) => message.e as string);
    },
    async expire(room) {
      await client.multi().del(keyOf(room)).zRem(INDEX, room).exec();
    },
    async sweep() {
      await client.zRemRangeByScore(INDEX, 0, Date.now());
      return client.zCard(INDEX);
    },
    async check() {
      if (!client.isReady) throw new Error(cause);
      const answer = await Promise.race([client.ping(), sleep(TIMEOUT_MS, null, { ref: false })]);
      if (!answer) throw new Error('no answer');
    },
    link(use) {
      // The adapter leaves failed commands unhandled, which would end the process. Nothing is lost
      // with a notice: each process also reads the logs of its rooms on a timer.
      const tolerant = <Client extends object>(target: Client, names: readonly string[]): Client =>
        new Proxy(target, {
          get(_, name: string) {
            const member: unknown = Reflect.get(target, name);
            if (typeof member !== 'function') return member;
            const call = member.bind(target) as (...args: unknown[]) => Promise<unknown>;
            return names.includes(name)
              ? (...args: unknown[]) => call(...args).catch(ignore)
              : call;
          },
        });
      const sides = [
        tolerant(client, ['publish']),
        tolerant(listener, ['subscribe', 'pSubscribe']),
      ] as const;
      listening.then(() => use(createAdapter(...sides, { key: 'parlour' })), ignore);
    },
    async close() {
      for (const each of [client, listener]) if (each.isOpen) each.destroy();
    },
  };
}
