// Runs every check, goes on past a failure, and closes with the test runners' own counts.
// With --no-browser it leaves out the browser tests, and the stories that only they need.
// With --redis it adds the room server's tests on Redis.
import { spawnSync } from 'node:child_process';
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

function run(command, env = {}) {
  console.log(`\n> ${command}`);
  const options = { shell: true, stdio: 'inherit', env: { ...process.env, ...env } };
  return spawnSync(command, options).status === 0;
}

/** A check that is no test adds to the count only by failing. */
function check(command) {
  const succeeded = run(command);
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

function ensureBrowser() {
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

function unitTests(command, report) {
  const file = JSON.stringify(resolve(REPORTS, report));
  const succeeded = run(`${command} --reporter=dot --reporter=json --outputFile.json=${file}`);
  tally(succeeded, report, ({ numPassedTests, numTotalTests }) => ({
    passed: numPassedTests,
    failed: numTotalTests - numPassedTests,
  }));
}

function browserTests(workspace, projects = []) {
  const report = `${[workspace, ...projects].join('-')}.json`;
  const args = ['--reporter=dot,json', ...projects.map((name) => `--project=${name}`)].join(' ');
  const succeeded = run(`pnpm --filter @parlour/${workspace} exec playwright test ${args}`, {
    PLAYWRIGHT_JSON_OUTPUT_FILE: resolve(REPORTS, report),
  });
  tally(succeeded, report, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + stats.skipped,
  }));
}

rmSync(REPORTS, { recursive: true, force: true });
const built = check(`node scripts/turbo.js run build${inBrowser ? ' site' : ''}`);
check('pnpm run format:check');
check('pnpm run lint');
check('node scripts/turbo.js run typecheck');
check('pnpm run unused');
unitTests('vitest run', 'unit.json');
if (flags.redis) unitTests('pnpm --filter @parlour/server run test:redis', 'redis.json');
if (inBrowser && built && ensureBrowser()) {
  browserTests('web');
  browserTests('tests', ['stories']);
  browserTests('tests', ['tarballs', 'fifth-game']);
}

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
