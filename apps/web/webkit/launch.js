import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findCommand } from '../../../scripts/find-browser.js';

function findMiniBrowser() {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return ['/usr/libexec', '/usr/lib', ...libraries.map((name) => `/usr/lib/${name}`)]
    .map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
}

function findWebKit() {
  const programs = {
    Xvfb: findCommand(['Xvfb']),
    WebKitWebDriver: findCommand(['WebKitWebDriver']),
    MiniBrowser: findMiniBrowser(),
  };
  const missing = Object.keys(programs).filter((name) => !programs[name]);
  if (missing.length === 0) return programs;
  throw new Error(
    `The WebKit tests need ${missing.join(', ')}. On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb`,
  );
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit's driver on a screen of its own. */
export async function launchDriver() {
  const { Xvfb, WebKitWebDriver, MiniBrowser } = findWebKit();
  // Xvfb picks a free display, and prints its number once it is ready.
  const screen = spawn(Xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = String(await once(screen.stdout, 'data')).trim();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display}`, LIBGL_ALWAYS_SOFTWARE: '1' };
  const driver = spawn(WebKitWebDriver, [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', stop);

  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
  const options = { binary: MiniBrowser, args: ['--automation'] };
  return { url, stop, capabilities: { 'webkitgtk:browserOptions': options } };
}
