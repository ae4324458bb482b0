// Opening a table of 100 members and five years, beside opening a new one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dailyGameIds } from '@parlour/core/daily';
import { gamesById } from '@parlour/core/games';
import { addDays, mondayOf, tableLimits } from '@parlour/core/table';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { chromiumLaunchOptions } from '../../../scripts/find-browser.js';
import { finishedRound } from '../test/finished-rounds.js';
import { PHONE } from './harness.js';
import { compare, median, report } from './report.js';

const { openLmdbStore } = (await runnerImport('../server/src/store/lmdb.ts')).module;
const { actorOf } = (await runnerImport('../server/src/client-identity.ts')).module;

const REPEATS = 9;
const RESTARTS = 3;
const TOKEN = 'a'.repeat(32);
const INVITATION = 'b'.repeat(32);
const TODAY = new Date().toISOString().slice(0, 10);
const TABLES = [
  { id: '1'.repeat(32), size: 1, weeks: 0 },
  { id: '2'.repeat(32), size: tableLimits.members, weeks: 261 },
];

/** A table's log as the server compacts it. Every member has played every game of every day. */
function eventsOf({ size, weeks }) {
  const ids = Array.from({ length: size }, (_, n) => n + 1);
  const members = ids.map((id) => ({
    id,
    name: `Member ${id}`,
    actor: actorOf(id === 1 ? TOKEN : `${id}`),
  }));
  const mondays = Array.from({ length: weeks }, (_, n) => addDays(mondayOf(TODAY), -7 * n));
  const days = Array.from({ length: weeks && tableLimits.roundDays + 2 }, (_, n) =>
    addDays(TODAY, -n),
  );
  const marksOf = (seed) =>
    Array.from({ length: 28 }, (_, n) => 'gsbn'[((seed * (n + 3)) % 101) % 4]).join('');
  const roundsOf = (day) =>
    dailyGameIds.flatMap((game) => {
      const text = JSON.stringify(finishedRound(gamesById[game], day, { day }).save);
      return ids.map((id) => [`${id} ${game}`, text]);
    });
  const since = mondays.at(-1) ?? mondayOf(TODAY);
  const head = { title: '', invitation: INVITATION, since, owner: 1, members, nextId: size + 1 };
  return [
    { type: 'head', head: { ...head, departures: [] } },
    ...mondays.map((week, n) => ({
      type: 'week',
      week,
      marks: Object.fromEntries(ids.map((id) => [id, marksOf(id + n)])),
    })),
    ...days.map((day) => ({ type: 'day', day, rounds: Object.fromEntries(roundsOf(day)) })),
  ];
}

async function writeLogs(data) {
  const store = openLmdbStore(data);
  const stamp = { actor: actorOf(TOKEN), at: Date.now(), generation: 'bench' };
  for (const table of TABLES) {
    const entries = eventsOf(table).map((event, n) => ({ ...stamp, id: `${n}`, event }));
    const texts = [{ ...stamp, format: 1 }, ...entries].map((entry) => JSON.stringify(entry));
    await store.append(`tables/${table.id}`, 0, texts, Date.now() + 3_600_000);
  }
  await store.close();
}

async function startServer(data, port) {
  const child = spawn(process.execPath, ['bin/parlour.js', '--port', port, '--data', data]);
  const [printed] = await once(child.stdout, 'data');
  return {
    port: /localhost:(\d+)/.exec(printed)[1],
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** Runs in the page: gives the device its seat, and takes away its copy of the table. */
function seatAfresh(data) {
  return new Promise((resolve) => {
    localStorage.setItem('parlour:uses:table', '1');
    indexedDB.open('parlour').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(['items', 'device'], 'readwrite');
      const item = { format: 1, kind: 'table/seat', id: data.id, life: 0, at: 0, data };
      transaction.objectStore('items').put(item);
      transaction.objectStore('device').clear();
      transaction.oncomplete = () => resolve(database.close());
    };
  });
}

/** Runs in the page, and notes when each number of rows has been painted. */
function noteRows() {
  window.shownAt = {};
  new MutationObserver(() => {
    const { length } = document.querySelectorAll('[data-member]');
    const note = () => (window.shownAt[length] ??= Math.round(performance.now()));
    if (length > 0) requestAnimationFrame(() => setTimeout(note));
  }).observe(document, { subtree: true, childList: true });
}

async function timeOpening(page, { id, size }) {
  await page.goto('/favicon.svg');
  const seat = { format: 1, id: 'seat', table: id, token: TOKEN, invitation: INVITATION };
  await page.evaluate(seatAfresh, { ...seat, name: 'Member 1', since: TODAY });
  await page.goto('/table/');
  await page.waitForFunction((rows) => window.shownAt[rows], size);
  const times = await page.evaluate(() => Object.values(window.shownAt));
  return { screen: Math.min(...times), whole: Math.max(...times) };
}

export async function run() {
  const data = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  await writeLogs(data);
  let server = await startServer(data, '0');
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const baseURL = `http://localhost:${server.port}`;
    const page = await browser.newPage({
      ...PHONE,
      baseURL,
      timezoneId: 'UTC',
      serviceWorkers: 'block',
    });
    await page.addInitScript(noteRows);
    await page.goto('/table/');
    await page.getByLabel('Your name').waitFor();

    /** In turns, so that a busy moment on the machine falls on both alike. */
    async function measure(what, turns, prepare) {
      const times = TABLES.map(() => []);
      for (let turn = 0; turn < turns; turn++) {
        await prepare?.();
        for (const [n, table] of TABLES.entries()) times[n].push(await timeOpening(page, table));
      }
      const [fresh, old] = times.map((each) => median(each.map(({ screen }) => screen)));
      compare(`${what} (a new one: ${fresh} ms)`, old, fresh, 1.5);
      const whole = median(times[1].map((each) => each.whole));
      report('  with the rows below the screen', `${whole} ms, ${(whole / fresh).toFixed(2)}×`);
    }

    console.log('  A table of 100 members and five years, with no copy of it on the device:');
    await measure('Opening', REPEATS);
    await measure('After a restart', RESTARTS, async () => {
      await server.stop();
      server = await startServer(data, server.port);
    });
  } finally {
    await browser.close();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
