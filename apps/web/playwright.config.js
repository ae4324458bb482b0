import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from '../../scripts/find-browser.js';

const port = Number(process.env.PARLOUR_TEST_PORT ?? 4310);

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.e2e.ts',
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since each test spends some of its time waiting.
  workers: 3,
  timeout: 60_000,
  reporter: 'dot',
  use: {
    baseURL: `http://localhost:${port}`,
    launchOptions: testLaunchOptions(),
    actionTimeout: 10_000,
    // Tests of offline play allow it; elsewhere its downloads would only slow each test.
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'desktop', grepInvert: /@phone-only/, use: { viewport: { width: 1280, height: 720 } } },
    {
      name: 'phone',
      grep: /@phone/,
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
  ],
  webServer: { command: `node bin/parlour.js --port ${port} --data test-results/rooms`, port },
});
