import { once } from 'node:events';
import { isIP } from 'node:net';
import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import { shareIn } from '../log.ts';
import { isRoom, type Store, type Write } from './store.ts';

const CONNECT_MS = 2000;
/** A link that answers nothing for this long is dropped, and made again. */
const SILENCE_MS = 4000;
const PING_MS = 1000;

/** The names of rooms and of other logs, scored by when they expire. */
const ROOMS = 'parlour:rooms';
const LOGS = 'parlour:logs';
/** Each log's size by its name, and their sum under the empty name. */
const SIZES = 'parlour:sizes';
/** Each log's share by its name, and each share's totals, as in `7 rooms`, `7 logs` and `7 bytes`. */
const SHARES = 'parlour:shares';

const keyOf = (name: string): string => `parlour:${isRoom(name) ? 'room' : 'log'}:${name}`;
const keysOf = (name: string): string[] => [
  keyOf(name),
  isRoom(name) ? ROOMS : LOGS,
  SIZES,
  SHARES,
];

/** Every script has SIZES and SHARES as its third and fourth keys. */
const COUNTING = `
local function count(name, logs, bytes)
  if bytes ~= 0 then
    redis.call('HINCRBY', KEYS[3], name, bytes)
    redis.call('HINCRBY', KEYS[3], '', bytes)
  end
  local share = redis.call('HGET', KEYS[4], name)
  if not share then return end
  if bytes ~= 0 then redis.call('HINCRBY', KEYS[4], share .. ' bytes', bytes) end
  if logs ~= 0 then redis.call('HINCRBY', KEYS[4], share .. (name:find('/') and ' logs' or ' rooms'), logs) end
end
local function forget(name)
  count(name, -1, 0 - tonumber(redis.call('HGET', KEYS[3], name) or 0))
  redis.call('HDEL', KEYS[3], name)
  redis.call('HDEL', KEYS[4], name)
end`;

/** Entry n has the id 0-(n+1). The length is checked too, so that a deleted log never grows back. */
const WRITE = `${COUNTING}
local name, n, expiresAt, last, isWhole, share = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4], ARGV[5] == 'whole', ARGV[6]
if n and redis.call('XLEN', KEYS[1]) ~= n then return 0 end
if last ~= '' and redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1][2][2] ~= last then return 0 end
if isWhole then
  n = 0
  if redis.call('DEL', KEYS[1]) == 1 and share == '' then share = redis.call('HGET', KEYS[4], name) or '' end
end
if n == 0 then
  forget(name)
  if share ~= '' then redis.call('HSET', KEYS[4], name, share) end
end
local bytes = 0
for i = 7, #ARGV do
  redis.call('XADD', KEYS[1], '0-' .. (n + i - 6), 'e', ARGV[i])
  bytes = bytes + #ARGV[i]
end
redis.call('PEXPIREAT', KEYS[1], expiresAt)
redis.call('ZADD', KEYS[2], expiresAt, name)
count(name, n == 0 and 1 or 0, bytes)
return 1`;

const EXPIRE = `${COUNTING}
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], ARGV[1])
forget(ARGV[1])`;

/** Redis removes an expired stream by itself. This removes what is noted about it. */
const SWEEP = `${COUNTING}
for index = 1, 2 do
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[index], 0, ARGV[1])) do forget(name) end
  redis.call('ZREMRANGEBYSCORE', KEYS[index], 0, ARGV[1])
end`;

const ignore = (): void => {};

/** The shared store. If Redis is out of reach, now or later, it goes on trying to connect. */
export async function openRedisStore(url: string): Promise<Store> {
  const { protocol, hostname } = new URL(url);
  const isNamed = !isIP(hostname) && !hostname.startsWith('[');
  const socket = {
    reconnectStrategy: (tries: number) => Math.min(100 * tries, 1000),
    socketTimeout: SILENCE_MS + PING_MS,
    // Hosted Redis picks a certificate and a database by this name, which Node does not send unasked.
    ...(protocol === 'rediss:' && isNamed && { tls: true as const, servername: hostname }),
  };
  // A command that waited for the connection could be carried out after its sender had given up.
  const client = createClient({ url, socket, pingInterval: PING_MS, disableOfflineQueue: true });
  const listener = createClient({ url, socket, pingInterval: PING_MS });
  let cause = 'no answer';
  client.on(
    'error',
    (error: NodeJS.ErrnoException) => (cause = error.message || String(error.code)),
  );
  listener.on('error', ignore);

  client.connect().catch(ignore);
  const listening = listener.connect();
  listening.catch(ignore);
  await once(client, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) }).catch(ignore);

  /** The socket's own timeout misses a silent link while commands are still being written to it. */
  function answered<Reply>(reply: Promise<Reply>): Promise<Reply> {
    const timer = setTimeout(() => {
      if (!client.isReady) return;
      cause = 'no answer';
      // This rejects every command that is waiting.
      client.destroy();
      client.connect().catch(ignore);
    }, SILENCE_MS);
    return reply.finally(() => clearTimeout(timer));
  }

  const run = (script: string, keys: string[], values: string[]): Promise<unknown> =>
    answered(client.eval(script, { keys, arguments: values }));

  const writing =
    (how: 'whole' | 'more'): Write<number | null> =>
    async (name, n, entries, expiresAt, last = '') => {
      const share = how === 'whole' || n === 0 ? shareIn(entries[0]) : undefined;
      const values = [name, String(n), String(expiresAt), last, how, String(share ?? '')].concat(
        entries,
      );
      return (await run(WRITE, keysOf(name), values)) === 1;
    };

  return {
    append: writing('more'),
    replace: writing('whole'),
    async read(name, n, limit) {
      const found = await answered(client.xRange(keyOf(name), `0-${n + 1}`, '+', { COUNT: limit }));
      return (found ?? []).map(({ message }) => message.e as string);
    },
    async *all() {
      for (const index of [ROOMS, LOGS]) {
        for (const name of await answered(client.zRange(index, 0, -1))) {
          const both = client.multi().xRange(keyOf(name), '-', '+').zScore(index, name);
          const [found, expiresAt] = await answered(both.execTyped());
          const entries = (found ?? []).map(({ message }) => message.e as string);
          if (entries.length > 0) yield { name, expiresAt: Number(expiresAt), entries };
        }
      }
    },
    async expire(name) {
      await run(EXPIRE, keysOf(name), [name]);
    },
    async sweep() {
      await run(SWEEP, [ROOMS, LOGS, SIZES, SHARES], [String(Date.now())]);
    },
    async usage(share) {
      const [rooms, logs, bytes] = await answered<unknown[]>(
        share === undefined
          ? Promise.all([client.zCard(ROOMS), client.zCard(LOGS), client.hGet(SIZES, '')])
          : client.hmGet(SHARES, [`${share} rooms`, `${share} logs`, `${share} bytes`]),
      );
      return { rooms: Number(rooms), logs: Number(logs), bytes: Number(bytes) };
    },
    async check() {
      if (!client.isReady) throw new Error(cause);
      // A write, since a Redis that is full or read-only still answers a ping.
      await answered(client.pSetEx('parlour:health', SILENCE_MS, ''));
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
