import { defineConfig } from '@playwright/test';
import chromium from './playwright.config.js';
import { findWebKit } from './webkit/launch.js';

// Fails at once, with what to install.
findWebKit();

// Playwright only runs these tests and the server: the browser is driven by WebDriver.
export default defineConfig({
  testDir: 'webkit',
  testMatch: '**/*.e2e.js',
  forbidOnly: true,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { baseURL: chromium.use.baseURL },
  webServer: chromium.webServer,
});
