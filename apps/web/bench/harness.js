import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { runnerImport } from 'vite';
import { chromiumLaunchOptions } from '../../../scripts/find-browser.js';
import { writeBaselines } from './baselines/write.js';

export const GAMES = (await runnerImport('../../packages/games/src/catalog/index.ts')).module
  .GAME_IDS;

const { LANGUAGES } = (await runnerImport('../../packages/games/src/locales/index.ts')).module;
const { folderOf } = (await runnerImport('./src/platform/languages.ts')).module;
export const LANGUAGE_FOLDERS = Object.keys(LANGUAGES).map(folderOf);

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The built portal beside the baselines, all gzipped alike. */
async function writeSite() {
  const site = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  cpSync(new URL('../dist', import.meta.url), site, {
    recursive: true,
    filter: (file) => !/stories$|\.(gz|br)$/.test(file),
  });
  await writeBaselines(site);
  for (const file of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|css|svg)$/.test(file)) continue;
    writeFileSync(join(site, `${file}.gz`), gzipSync(readFileSync(join(site, file)), { level: 9 }));
  }
  return site;
}

/** Serves the built portal on loopback for as long as `measure` runs, and hands it the address. */
export async function withSite(measure) {
  const site = await writeSite();
  const server = createServer(sirv(site, { gzip: true, etag: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await measure(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close();
    rmSync(site, { recursive: true });
  }
}

/** Runs the built command on loopback, with a store of its own, for as long as `measure` runs. */
export async function withServer(measure) {
  const data = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const server = spawn(process.execPath, ['bin/parlour.js', '--port', '0', '--data', data]);
  const exited = once(server, 'close');
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address] = /http:\/\/localhost:\d+/.exec(line) ?? [];
      if (address) return await measure(address);
    }
    throw new Error('The server did not start.');
  } finally {
    server.kill();
    server.stdout.resume();
    await exited;
    rmSync(data, { recursive: true });
  }
}

/** Hands `measure` a function that opens a fresh phone profile on today's portal. */
export function withPhone(measure, serve = withSite) {
  return serve(async (baseURL) => {
    const browser = await chromium.launch(chromiumLaunchOptions());
    try {
      await measure((options) => browser.newContext({ ...PHONE, baseURL, ...options }));
    } finally {
      await browser.close();
    }
  });
}

export const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Slows the CPU four times and, with `network`, the line to 1.6 Mbit/s and 150 ms. */
export async function slowDown(page, { network = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (!network) return;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
