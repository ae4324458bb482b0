import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readOptions } from '../../src/options.ts';
import { serve } from '../../src/serve.ts';
import { openLmdbStore } from '../../src/store/lmdb.ts';
import { COMMAND } from './build-command.js';

/** Like everything made here, it is cleared away when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function portalFolder(base = '/') {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'index.html'),
    `<script type="module" src="${base}assets/home-a1.js"></script>`,
  );
  return folder;
}

/** A server in this process, with some of its limits changed. */
export async function startServer({
  limits = {},
  args = [],
  data = scratchFolder(),
  base = '/',
} = {}) {
  const options = readOptions(['--port', '0', '--data', data, ...args], portalFolder(base));
  const server = await serve({ ...options, limits: { ...options.limits, ...limits } });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { ...server, close, data, portal: `http://127.0.0.1:${server.listening.port}${base}` };
}

/** A server that has the log of a fixture. Gives what opens that log. */
export async function startWithLog(kind, fixture) {
  const file = new URL(`../../fixtures/${fixture}.json`, import.meta.url);
  const { id, token, entries } = JSON.parse(readFileSync(file, 'utf8'));
  const data = scratchFolder();
  const store = openLmdbStore(data);
  const texts = entries.map((entry) => JSON.stringify(entry));
  await store.append(`${kind}/${id}`, 0, texts, Date.now() + 600_000);
  await store.close();
  return { portal: (await startServer({ data })).portal, kind, id, token };
}

/** Starts a program, and resolves once it has printed something that matches. */
async function launch(program, args, ready, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const exited = once(child, 'close');
  const stop = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop());
  let printed = '';
  await new Promise((resolve, reject) => {
    const hear = (text) => ready.test((printed += text)) && resolve();
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    exited.then(() => reject(new Error(`${program} stopped: ${printed}`)), reject);
  });
  return { pid: child.pid, stop, signal: (name) => child.kill(name), printed: () => printed };
}

/** The built command, in a process of its own. `shell` is run first, in the same process. */
export async function spawnServer(args, env?, shell?) {
  const all = [COMMAND, '--port', '0', '--dir', portalFolder(), ...args];
  const [program, ...rest] = shell
    ? ['sh', '-c', `${shell} && exec "$@"`, 'sh', process.execPath, ...all]
    : [process.execPath, ...all];
  const running = await launch(program, rest, /Ctrl\+C/, env);
  const port = Number(/localhost:(\d+)/.exec(running.printed())[1]);
  return { ...running, port, portal: `http://127.0.0.1:${port}/` };
}

/** Runs the built command to its end. */
export function runCommand(args, env = {}) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [COMMAND, ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function startRedis({ port, folder = scratchFolder() } = {}) {
  port ??= await freePort();
  const args = [
    '--port',
    String(port),
    '--bind',
    '127.0.0.1',
    '--dir',
    folder,
    '--save',
    '',
    '--appendonly',
    'yes',
  ];
  return {
    ...(await launch('redis-server', args, /Ready to accept/)),
    port,
    folder,
    url: `redis://127.0.0.1:${port}`,
  };
}
