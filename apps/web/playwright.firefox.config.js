import { defineConfig } from '@playwright/test';
import { findCommand } from '../../scripts/find-browser.js';
import chromium from './playwright.config.js';

const executablePath = process.env.FIREFOX_PATH ?? findCommand(['firefox-esr', 'firefox']);
if (!executablePath) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.');

export default defineConfig({
  ...chromium,
  use: { baseURL: chromium.use.baseURL, actionTimeout: chromium.use.actionTimeout },
  projects: [
    {
      name: 'firefox',
      grep: /@firefox/,
      use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath } },
    },
  ],
});
