// Runs every check, goes on past a failure, and closes with the test runners' own counts.
// With --no-browser it leaves out the browser tests, and the stories that only they need.
// With --redis it adds the room server's tests on Redis.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium, findCommand } from './find-browser.js';

const REPORTS = resolve('reports/tests');
const { values: flags } = parseArgs({
  options: { 'no-browser': { type: 'boolean' }, redis: { type: 'boolean' } },
});
const inBrowser = !flags['no-browser'];
const total = { passed: 0, failed: 0 };

/** A command that runs beside another is `quiet`: its output is held back until it ends. */
async function run(command, { env = {}, quiet = false } = {}) {
  const output = [`\n> ${command}\n`];
  if (!quiet) process.stdout.write(output.pop());
  const stdio = quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit';
  const child = spawn(command, { shell: true, stdio, env: { ...process.env, ...env } });
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => output.push(text));
  }
  const [status] = await once(child, 'close');
  process.stdout.write(output.join(''));
  return status === 0;
}

/** A check that is no test adds to the count only by failing. */
async function check(command, options) {
  const succeeded = await run(command, options);
  if (!succeeded) total.failed++;
  return succeeded;
}

/** A skipped test counts as failed, and so does a runner that fails with no failing test. */
function tally(succeeded, report, count) {
  const file = resolve(REPORTS, report);
  const { passed, failed } = existsSync(file)
    ? count(JSON.parse(readFileSync(file, 'utf8')))
    : { passed: 0, failed: 1 };
  total.passed += passed;
  total.failed += succeeded ? failed : Math.max(failed, 1);
}

async function ensureBrowser() {
  if (findChromium()) return true;
  console.log('\nNo Chrome or Chromium was found, and CHROME_PATH is not set. Installing one.');
  if (process.getuid?.() !== 0 || !findCommand(['apt-get'])) {
    return check('pnpm --filter @parlour/web exec playwright install chromium');
  }
  // The headless build needs no desktop and runs the tests sooner, but older systems lack it.
  const install =
    'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends fonts-liberation';
  return check(`apt-get update -qq && (${install} chromium-headless-shell || ${install} chromium)`);
}

async function unitTests(command, report) {
  const file = JSON.stringify(resolve(REPORTS, report));
  const succeeded = await run(
    `${command} --reporter=dot --reporter=json --outputFile.json=${file}`,
  );
  tally(succeeded, report, ({ numPassedTests, numTotalTests }) => ({
    passed: numPassedTests,
    failed: numTotalTests - numPassedTests,
  }));
}

async function browserTests(workspace, projects = [], quiet = false) {
  const report = `${[workspace, ...projects].join('-')}.json`;
  const args = ['--reporter=dot,json', ...projects.map((name) => `--project=${name}`)].join(' ');
  const succeeded = await run(`pnpm --filter @parlour/${workspace} exec playwright test ${args}`, {
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: resolve(REPORTS, report) },
    quiet,
  });
  tally(succeeded, report, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + stats.skipped,
  }));
}

async function checkSource() {
  const options = { quiet: true };
  await check('pnpm run format:check', options);
  await check('pnpm run lint', options);
  await check('node scripts/turbo.js run typecheck', options);
  await check('pnpm run unused', options);
}

rmSync(REPORTS, { recursive: true, force: true });
const built = await check(`node scripts/turbo.js run build${inBrowser ? ' site' : ''}`);
const hasBrowser = inBrowser && built && (await ensureBrowser());

// The stories and Redis spend much of their time waiting, so each runs beside work for both cores.
await Promise.all([
  unitTests('vitest run', 'unit.json'),
  hasBrowser && browserTests('tests', ['stories'], true),
]);
await Promise.all([
  checkSource(),
  flags.redis && unitTests('pnpm --filter @parlour/server run test:redis', 'redis.json'),
]);
if (hasBrowser) await browserTests('web');
// Packing empties the folders that all the rest read.
if (hasBrowser) {
  await browserTests('tests', ['tarballs', 'guides']);
}

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
