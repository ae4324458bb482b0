import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { runnerImport } from 'vite';
import { chromiumLaunchOptions } from '../../../scripts/find-browser.js';
import { writeBaselines } from './baselines/write.js';

export const GAMES = (await runnerImport('./src/catalog/ids.ts')).module.GAME_IDS;

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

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

/** Serves the site on loopback, and hands `measure` a function that opens a fresh phone profile. */
export async function withPhone(measure) {
  const site = await writeSite();
  const server = createServer(sirv(site, { gzip: true, etag: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    await measure((options) => browser.newContext({ ...PHONE, baseURL, ...options }));
  } finally {
    await browser.close();
    server.close();
    rmSync(site, { recursive: true });
  }
}

/** Slows the CPU four times and, with `network`, the line to 1.6 Mbit/s and 150 ms. */
export async function slowDown(page, { network = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (!network) return;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
