import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { devices } from '../../server/src/logs/devices.ts';
import { setErased } from '../src/platform/storage.ts';

let current;

/** A browser with storage of its own. `use` makes it the one that the portal's code runs in. */
export function createDevice() {
  const device = {
    database: new IDBFactory(),
    records: [],
    use() {
      if (current) current.records = Object.entries(localStorage);
      localStorage.clear();
      for (const [key, text] of device.records) localStorage.setItem(key, text);
      vi.stubGlobal('indexedDB', device.database);
      setErased(false);
      current = device;
      return device;
    },
  };
  return device.use();
}

/**
 * Answers `fetch` from logs in memory, by the server's own rules for linked devices. A test can
 * change `logs`, and `before` and `after` run around each request, which fails if they throw.
 */
export function fakeServer() {
  let generations = 0;
  const server = {
    logs: new Map(),
    deleted: new Set(),
    sent: [],
    maxBytes: devices.limits.logBytes,
    restore(logs) {
      server.logs = structuredClone(logs);
      for (const log of server.logs.values()) log.generation = ++generations;
    },
  };
  const bytesOf = (value) => JSON.stringify(value).length;

  function answer(id, method, { create, commands = [], cursor }) {
    if (method === 'DELETE') {
      server.logs.delete(id);
      return { deleted: Boolean(server.deleted.add(id)) };
    }
    if (server.deleted.has(id)) return { reason: 'deleted' };
    if (create && !server.logs.has(id))
      server.logs.set(id, { generation: ++generations, entries: [] });
    const log = server.logs.get(id);
    if (!log) return { reason: 'no-log' };
    const adds = commands.some(({ command }) => command.type === 'add');
    if (adds && bytesOf([log.entries, commands]) > server.maxBytes) return { reason: 'log-full' };

    const refusals = commands.map(({ id: entryId, command }) => {
      const verdict = devices.judge({ ids: new Set(log.entries.map((each) => each.id)) }, command);
      if (verdict.refusal) return verdict.refusal;
      log.entries.push({ id: entryId, event: verdict.event });
      if (verdict.erases)
        Object.assign(log, {
          generation: ++generations,
          entries: devices.rewrite({}, log.entries),
        });
      return null;
    });
    const [generation, length] = cursor ? JSON.parse(cursor) : [log.generation, 0];
    const restarted = generation !== log.generation;
    const from = restarted ? 0 : length;
    const page = log.entries.slice(from, from + 50);
    return {
      refusals,
      restarted,
      entries: page.map((entry) => devices.show({}, entry)),
      cursor: JSON.stringify([log.generation, from + page.length]),
      more: from + page.length < log.entries.length,
      damaged: 0,
      bytes: bytesOf(log.entries),
      maxBytes: server.maxBytes,
    };
  }

  vi.stubGlobal('fetch', async (url, { method, body }) => {
    const request = JSON.parse(body);
    await server.before?.(request);
    server.sent.push(`${url} ${body}`);
    const text = JSON.stringify(answer(url.pathname.split('/').at(-1), method, request));
    await server.after?.(request);
    return { status: 200, text: async () => text };
  });
  return server;
}
