// Linked devices with five years of dailies: linking beside importing, and what one result sends.
import { simon } from '@parlour/core';
import { finishedRound, outboxEntries } from '../test/finished-rounds.js';
import { withPhone, withServer } from './harness.js';
import { compare, median, report } from './report.js';
import { newPage, sampleBackup, timeImport, timeOf } from './storage.js';

const RESULTS = 5 * 365 * 4;
const REPEATS = 3;

const QUESTION = '.sync-join ul';
const LINKED = '.sync-join > a';

/** From the first request for the log to the end of the merge, less the wait for the player's yes. */
async function timeLink(page, link) {
  await page.goto(link);
  const asked = await timeOf(page, QUESTION);
  const began = await page.evaluate(() => {
    addEventListener('click', () => (window.agreedAt = performance.now()), true);
    return performance.getEntriesByType('resource').find(({ name }) => name.includes('/api/'))
      .startTime;
  });
  await page.getByRole('button', { name: 'Link this device' }).click();
  const linked = await timeOf(page, LINKED);
  return asked - began + linked - (await page.evaluate(() => window.agreedAt));
}

async function bytesForOneResult(page) {
  await page.goto('/favicon.svg');
  const [entry] = outboxEntries([finishedRound(simon, 'new', { day: '2026-06-02' })]);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
  let bytes = 0;
  page.on('request', (request) => (bytes += request.postDataBuffer()?.length ?? 0));
  await page.goto('/settings/');
  await page.getByText('linked and up to date').waitFor();
  return bytes;
}

export function run() {
  return withPhone(async (newProfile) => {
    const backup = await sampleBackup(await newPage(newProfile));
    const first = await newPage(newProfile);
    await timeImport(first, backup, RESULTS);
    await first.getByRole('button', { name: 'Link another device' }).click();
    const link = await first.locator('[data-device-link]').getAttribute('data-device-link');
    await first.goto('/favicon.svg');

    const [imports, links] = [[], []];
    for (let turn = 0; turn < REPEATS; turn++) {
      for (const [times, time] of [
        [imports, (page) => timeImport(page, backup, RESULTS)],
        [links, (page) => timeLink(page, link)],
      ]) {
        const page = await newPage(newProfile, [QUESTION, LINKED]);
        times.push(Math.round(await time(page)));
        await page.context().close();
      }
    }
    console.log(`  With ${RESULTS} results:`);
    report('Importing their backup', `${median(imports)} ms`);
    compare('Linking a new device', median(links), median(imports), 1);
    const bytes = await bytesForOneResult(first);
    report('Sent for one new result', `${bytes} bytes`, 'under 5 kB', bytes < 5000);
  }, withServer);
}
