import { expect, test } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { run } from '../support/run.js';
import { serve } from '../support/serve.js';
import { watchForTrouble } from '../support/trouble.js';
import { followGuide } from './scratch-checkout.js';

test.describe.configure({ mode: 'serial' });

let scratch, changes, server;

const tool = (workspace, name, ...args) =>
  run(join(scratch, 'node_modules/.bin', name), args, { cwd: join(scratch, workspace) });

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'parlour-fifth-game-'));
  changes = followGuide(scratch);
});
test.afterAll(() => {
  server?.stop();
  rmSync(scratch, { recursive: true, force: true });
});

test("the guide's game takes two folders and two lines, compiles, and keeps the contract", async () => {
  expect(new Set(changes.files.map((file) => dirname(file))).size).toBe(2);
  expect(changes.linesChanged).toBe(2);
  expect(await tool('packages/core', 'tsc', '--noEmit')).toBe('');
  expect(await tool('apps/web', 'tsc')).toBe('');
  expect(await tool('packages/core', 'vitest', 'run', 'src/higher')).toContain('passed');
});

test('the portal offers it, saves it, reviews it and counts it', async ({ page }) => {
  await tool('apps/web', 'vite', 'build');
  server = await serve(join(scratch, 'apps/web/bin/parlour.js'));
  const trouble = watchForTrouble(page, server.url);
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Play Higher or Lower' }).click();

  const game = page.locator('[data-game="higher"]');
  await expect(game).toHaveAttribute('data-status', 'playing');
  while ((await game.getAttribute('data-status')) === 'playing') {
    await game
      .getByRole('button', { name: /^(Lower|Higher)$/, disabled: false })
      .first()
      .click();
  }
  const ending = await game.getByText(/You (won|lost)\./).textContent();
  await page.reload();
  await expect(game).toContainText(ending);
  await game.getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('dialog')).toContainText('You called');

  await page.goto(`${server.url}stats/`);
  await expect(page.getByText(/Called all three|Out on call \d/).first()).toBeVisible();
  expect(trouble).toEqual([]);
});
