import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/find-browser.js';

export default defineConfig({
  testDir: 'upgrade',
  testMatch: '**/*.e2e.js',
  forbidOnly: true,
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: chromiumLaunchOptions(), actionTimeout: 10_000, reducedMotion: 'reduce' },
});
