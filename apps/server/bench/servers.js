import { execSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from 'redis';
import buildCommand, { COMMAND } from '../test/support/build-command.js';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function start(file, args, flags = []) {
  const child = fork(file, args, {
    execArgv: ['--expose-gc', '--import', import.meta.resolve('./probe.js'), ...flags],
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [, port] = /localhost:(\d+)/.exec(await once(child.stdout, 'data'));
  return {
    origin: `http://127.0.0.1:${port}`,
    async usage(wanted = 'now') {
      child.send(wanted);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

export const dataFolder = () => mkdtempSync(join(scratch, 'data-'));

export async function prepareParlour(profileFolder) {
  await buildCommand();
  writeFileSync(join(scratch, 'index.html'), 'The portal is not measured here.');
  const flags = profileFolder ? ['--cpu-prof', `--cpu-prof-dir=${profileFolder}`] : [];
  return (store = ['--data', dataFolder()]) =>
    start(COMMAND, ['--port', '0', '--dir', scratch, '--trust-proxy', ...store], flags);
}

/** Parlour on a Redis of its own, whose use is reported with the server's. */
export async function startOnRedis(startParlour) {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const args = ['--port', port, '--bind', '127.0.0.1', '--dir', scratch, '--appendonly', 'yes'];
  const redis = spawn('redis-server', args, { stdio: 'ignore' });
  process.on('exit', () => redis.kill());
  const url = `redis://127.0.0.1:${port}`;
  // It is refused until Redis has started, and tries again.
  const client = await createClient({ url })
    .on('error', () => {})
    .connect();
  const server = await startParlour(['--redis', url]);
  return {
    origin: server.origin,
    async usage() {
      const info = await client.info();
      const field = (name) => Number(new RegExp(`^${name}:(.+)$`, 'm').exec(info)[1]);
      const redisMs = 1000 * (field('used_cpu_sys') + field('used_cpu_user'));
      return { ...(await server.usage()), redisMs, redisBytes: field('used_memory') };
    },
    async stop() {
      await server.stop();
      client.destroy();
      redis.kill();
      await once(redis, 'exit');
    },
  };
}

/** The peer goes in a temporary folder, so that the workspace never depends on it. */
export function preparePeer() {
  const folder = join(scratch, 'peer');
  cpSync(new URL('peer', import.meta.url), folder, { recursive: true });
  execSync('npm install --no-audit --no-fund --ignore-scripts --loglevel=error', { cwd: folder });
  return () => start(join(folder, 'server.js'), []);
}
