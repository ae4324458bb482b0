import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from '../scripts/find-browser.js';

export default defineConfig({
  testMatch: '**/*.e2e.js',
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  reporter: 'list',
  use: { launchOptions: testLaunchOptions(), actionTimeout: 10_000, serviceWorkers: 'block' },
  projects: [
    { name: 'stories', testDir: 'stories', fullyParallel: true },
    // Packing rebuilds the portal's folder, so this cannot run beside the stories.
    { name: 'tarballs', testDir: 'install' },
    { name: 'git', testDir: 'install' },
    { name: 'guides', testDir: 'guides' },
  ],
});
