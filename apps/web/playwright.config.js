import { defineConfig } from '@playwright/test';
import { findCommand, testLaunchOptions } from '../../scripts/find-browser.js';

const port = Number(process.env.PARLOUR_TEST_PORT ?? 4310);

/** The commit of each release that a browser may update from. */
const RELEASES = ['c14783d', '9610097'];

const chromium = {
  launchOptions: testLaunchOptions(),
  // Tests of offline play allow it; elsewhere its downloads would only slow each test.
  serviceWorkers: 'block',
};

/** Each has an npm script, and runs only when it is named. */
const longerRuns = [
  { name: 'monkey', testMatch: 'monkey.e2e.ts', metadata: { steps: 10_000 }, use: chromium },
  {
    name: 'firefox',
    grep: /@firefox/,
    use: {
      browserName: 'firefox',
      channel: 'moz-firefox',
      // As in Chromium. The passing news that Parlour works offline would lengthen a page under test.
      serviceWorkers: 'block',
      launchOptions: {
        executablePath: process.env.FIREFOX_PATH ?? findCommand(['firefox-esr', 'firefox']),
      },
    },
  },
  // Playwright only runs these tests and the server: the browser is driven by WebDriver.
  { name: 'webkit', testDir: 'webkit', workers: 1, timeout: 90_000, expect: { timeout: 15_000 } },
  ...RELEASES.map((commit) => ({
    name: `upgrade-${commit}`,
    testDir: 'upgrade',
    metadata: { commit },
    // A test that is tagged with a commit is for that release alone.
    grepInvert: new RegExp(`@(?!${commit})`),
    workers: 1,
    timeout: 300_000,
    expect: { timeout: 20_000 },
    use: { ...chromium, serviceWorkers: 'allow', reducedMotion: 'reduce' },
  })),
];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.e2e.{js,ts}',
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since each test spends some of its time waiting.
  workers: 3,
  timeout: 60_000,
  reporter: 'list',
  use: { baseURL: `http://localhost:${port}`, actionTimeout: 10_000 },
  projects: [
    {
      name: 'desktop',
      grepInvert: /@phone-only/,
      use: { ...chromium, viewport: { width: 1280, height: 720 } },
    },
    {
      name: 'phone',
      grep: /@phone/,
      use: { ...chromium, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
    ...longerRuns.map((project) => ({ ...project, default: false })),
  ],
  webServer: { command: `node bin/parlour.js --port ${port} --data test-results/rooms`, port },
});
