// What a long history costs: opening a game and playing it, beside having none.
import { readFile } from 'node:fs/promises';
import { manyRounds, outboxEntries } from '../test/finished-rounds.js';
import { pause, withPhone } from './harness.js';
import { fileOnDisk } from './inputs.js';
import { median, report } from './report.js';

const SIZES = [0, 2000, 20_000];
const DISTINCT_ROUNDS = 400;
const REPEATS = 9;
/** Timings of the same work differ by this much from one profile to the next. */
const NOISE = 1.2;
/** For a page to finish starting, so that none of that work falls among the moves. */
const SETTLING_MS = 1000;

const READY = '[data-game][data-status]';
export const IMPORTED = '.data-report[data-parlour-accent=green] svg';

/** Runs in the page, and notes the time at which each selector first matches. */
function noteAppearances(selectors) {
  window.appeared = {};
  new MutationObserver(() => {
    for (const selector of selectors) {
      if (document.querySelector(selector)) window.appeared[selector] ??= performance.now();
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] });
}

export async function newPage(newProfile, selectors = []) {
  const page = await (await newProfile({ serviceWorkers: 'block' })).newPage();
  page.setDefaultTimeout(60_000);
  page.on('pageerror', console.error);
  await page.addInitScript(noteAppearances, [READY, IMPORTED, ...selectors]);
  return page;
}

/** A real backup, exported by the portal once it has filed some rounds and weighed their boxes. */
export async function sampleBackup(page) {
  await page.goto('/favicon.svg');
  await page.evaluate(
    (entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)),
    outboxEntries(manyRounds(DISTINCT_ROUNDS)),
  );
  await page.goto('/stats/');
  await page.getByRole('radio', { name: /Shut the Box/ }).check();
  await page.locator('.figures > div', { hasText: /Accuracy\d/ }).waitFor();
  await page.goto('/settings/');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export a backup' }).click();
  return JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
}

export async function timeOf(page, selector) {
  await page.locator(selector).first().waitFor();
  return page.evaluate((name) => window.appeared[name], selector);
}

/** The path of the sample as a file to import, with its results repeated until there are so many. */
export function backupFile(backup, size) {
  const results = Array.from({ length: size }, (_, n) => {
    const result = backup.results[n % backup.results.length];
    return { ...result, id: `${result.id}-${n}`, finishedAt: result.finishedAt + n };
  });
  return fileOnDisk('backup.json', JSON.stringify({ ...backup, results }));
}

export async function timeImport(page, backup, size) {
  await page.goto('/settings/');
  await page.locator('[type=file]:enabled').waitFor({ state: 'attached' });
  await page.evaluate(() =>
    addEventListener('change', () => (window.chosenAt = performance.now()), true),
  );
  await page.locator('[type=file]').setInputFiles(backupFile(backup, size));
  const done = await timeOf(page, IMPORTED);
  return done - (await page.evaluate(() => window.chosenAt));
}

async function timeOpening(page, address, selector) {
  // Or the time would include putting away the page before.
  await page.goto('/favicon.svg');
  await page.goto(address);
  return timeOf(page, selector);
}

/** The mean time to make and render a move, through the round that is open to its ending. */
function timeMoves(page) {
  return page.evaluate(async () => {
    const times = [];
    for (const key of 'eaiotnrslcdumphgbfywkvxzjq') {
      if (!document.querySelector('[data-status=playing]')) break;
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await new Promise(queueMicrotask);
      times.push(performance.now() - start);
    }
    return times.reduce((a, b) => a + b) / times.length;
  });
}

async function timeVisit(page, turn) {
  const game = await timeOpening(page, '/shut-the-box/', READY);
  const daily = await timeOpening(page, `/word/?daily=2026-01-${10 + turn}`, READY);
  await pause(SETTLING_MS);
  const move = await timeMoves(page);
  // An ending reads the history, which would otherwise go on beside the next profile's turn.
  await page.goto('/favicon.svg');
  return { game, daily, move };
}

export function run() {
  return withPhone(async (newProfile) => {
    const backup = await sampleBackup(await newPage(newProfile));
    const profiles = [];
    for (const size of SIZES) {
      const importing = await newPage(newProfile);
      await timeImport(importing, backup, size);
      // A history is from earlier days, so it is met in a process that did not just import it.
      const page = await newPage(() => importing.context());
      await importing.close();
      profiles.push({ page, visits: [] });
    }
    // In turns, so that a busy moment on the machine falls on every size alike.
    for (let turn = 0; turn < REPEATS; turn++) {
      for (const { page, visits } of profiles) visits.push(await timeVisit(page, turn));
    }

    const medians = (name) =>
      profiles.map(({ visits }) => median(visits.map((each) => each[name])));
    const list = (times) => `${times.map((ms) => ms.toFixed(ms < 20 ? 1 : 0)).join(' / ')} ms`;
    console.log(`  With ${SIZES.join(' / ')} stored results:`);
    for (const [what, times] of [
      ['Opening a game', medians('game')],
      ['Opening a daily', medians('daily')],
      ['Making a move', medians('move')],
    ]) {
      const ratios = times.slice(1).map((ms) => ms / times[0]);
      const figure = `${list(times)}, ${ratios.map((ratio) => `${ratio.toFixed(2)}×`).join(' and ')} none`;
      report(what, figure, `at most ${NOISE}×`, Math.max(...ratios) <= NOISE);
    }
  });
}
