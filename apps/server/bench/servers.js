import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

export async function prepareParlour(profileFolder) {
  await buildCommand();
  writeFileSync(join(scratch, 'index.html'), 'The portal is not measured here.');
  const flags = profileFolder ? ['--cpu-prof', `--cpu-prof-dir=${profileFolder}`] : [];
  return () => {
    const data = mkdtempSync(join(scratch, 'data-'));
    return start(
      COMMAND,
      ['--port', '0', '--dir', scratch, '--data', data, '--trust-proxy'],
      flags,
    );
  };
}

/** The peer goes in a temporary folder, so that the workspace never depends on it. */
export function preparePeer() {
  const folder = join(scratch, 'peer');
  cpSync(new URL('peer', import.meta.url), folder, { recursive: true });
  execSync('npm install --no-audit --no-fund --ignore-scripts --loglevel=error', { cwd: folder });
  return () => start(join(folder, 'server.js'), []);
}
