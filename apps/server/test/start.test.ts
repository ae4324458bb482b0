// `npm start` as it is written, with stand-ins for the two slow steps: the install and the build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from './support/build-command.js';
import { scratchFolder } from './support/servers.ts';

function scratchCheckout() {
  const root = scratchFolder();
  for (const file of ['package.json', 'scripts/start.js', 'scripts/pnpm.js'])
    cpSync(join(import.meta.dirname, '../../..', file), join(root, file));
  const files = {
    'pnpm-lock.yaml': '',
    'portal/index.html': 'The portal',
    'apps/web/bin/parlour.js': `import ${JSON.stringify(pathToFileURL(COMMAND))};`,
    'node_modules/pnpm/bin/pnpm.cjs': "require('node:fs').appendFileSync('ran', 'build ');",
    'path/npx': "#!/bin/sh\nprintf 'install ' >> ran",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  return root;
}

/** `stop` signals npm alone, and resolves once the server too has let go of the output. */
async function npmStart(cwd) {
  const PATH = join(cwd, 'path') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, npm_config_update_notifier: 'false' };
  const args = ['start', '--silent', '--', '--port', '0', '--dir', 'portal', '--no-rooms'];
  const npm = spawn('npm', args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 2] });
  let isRunning = true;
  const closed = once(npm, 'close').then(() => (isRunning = false));
  onTestFinished(() => {
    if (isRunning) process.kill(-Number(npm.pid), 'SIGKILL');
  });
  const [line] = await once(npm.stdout, 'data');
  return { url: JSON.parse(line).url, stop: (signal) => (npm.kill(signal), closed) };
}

test('only a first start, or a changed lockfile, runs npx, which needs the network', async () => {
  const root = scratchCheckout();
  const ranAfterStart = async () => {
    await (await npmStart(root)).stop('SIGTERM');
    return readFileSync(join(root, 'ran'), 'utf8');
  };
  expect(await ranAfterStart()).toBe('install build ');
  expect(await ranAfterStart()).toBe('install build build ');
  appendFileSync(join(root, 'pnpm-lock.yaml'), '# changed');
  expect(await ranAfterStart()).toBe('install build build install build ');
});

test.each(['SIGTERM', 'SIGKILL'])('%s to npm stops the server', async (signal) => {
  const { url, stop } = await npmStart(scratchCheckout());
  expect(await (await fetch(url)).text()).toBe('The portal');
  await stop(signal);
  await expect(fetch(url)).rejects.toThrow('fetch failed');
});
