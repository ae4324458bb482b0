import { defineConfig } from '@playwright/test';
import everyday from './playwright.config.js';

process.env.PARLOUR_MONKEY_STEPS ??= '10000';

export default defineConfig({ ...everyday, testMatch: 'monkey.e2e.ts', reporter: 'list' });
