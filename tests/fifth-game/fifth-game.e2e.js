import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nextControl } from '../../apps/web/e2e/support/next-control.js';
import { run } from '../support/run.js';
import { serve } from '../support/serve.js';
import { watchForTrouble } from '../support/trouble.js';
import { applyChange, copyWithNewFiles, guideChanges } from './scratch-checkout.js';

test.describe.configure({ mode: 'serial' });

const [id, ...registrations] = guideChanges();
let scratch, server;

const tool = (workspace, name, ...args) =>
  run(join(scratch, 'node_modules/.bin', name), args, { cwd: join(scratch, workspace) });

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'parlour-fifth-game-'));
  copyWithNewFiles(scratch);
  applyChange(scratch, id);
});
test.afterAll(() => {
  server?.stop();
  rmSync(scratch, { recursive: true, force: true });
});

test('whatever is left out of a new game is a compile error', async () => {
  const definition = join(scratch, 'packages/games/src/higher/index.ts');
  const whole = readFileSync(definition, 'utf8');
  writeFileSync(definition, whole.replace(/^ {2}hasProgress: .*$/m, ''));
  const errors = await tool('apps/web', 'tsc').catch(({ message }) => message);
  writeFileSync(definition, whole);

  expect(errors).toMatch(/higher\/index\.ts.*'hasProgress' is missing/);
  expect(errors).toMatch(/higher\/entry\.ts.*"higherName"/);
  for (const { file } of registrations.filter((change) => change.file.endsWith('.ts'))) {
    expect(errors).toMatch(new RegExp(`${file.replace('apps/web/', '')}.*'higher' is missing`));
  }
});

test("the guide's game compiles, and keeps the contract", async () => {
  for (const change of registrations) applyChange(scratch, change);
  // The portal compiles the games and core from their source.
  expect(await tool('apps/web', 'tsc')).toBe('');
  expect(await tool('packages/core', 'vitest', 'run', 'src/higher')).toContain('passed');
});

test('the portal plays it, saves it and counts it', async ({ page }) => {
  await tool('apps/web', 'vite', 'build');
  server = await serve(join(scratch, 'apps/web/bin/parlour.js'));
  const trouble = watchForTrouble(page, server.url);
  await page.goto(`${server.url}higher/`);

  const game = page.locator('[data-game="higher"]');
  await expect(game).toHaveAttribute('data-status', 'playing');
  // By the same hand as the benchmarks, which has not been told of this game.
  while ((await game.getAttribute('data-status')) === 'playing') {
    await (await page.evaluateHandle(nextControl)).click();
  }
  const ending = await game.getByText(/You (won|lost)\./).textContent();
  await page.reload();
  await expect(game).toContainText(ending);

  await page.goto(`${server.url}stats/`);
  await expect(page.getByText(/\d calls? made/).first()).toBeVisible();
  expect(trouble).toEqual([]);
});

test('the size check and the benchmarks take it up by themselves', async () => {
  // The copy has no built packages.
  const env = { ...process.env, NODE_OPTIONS: '--conditions=parlour-source' };
  const inPortal = (...args) =>
    run(process.execPath, args, { cwd: join(scratch, 'apps/web'), env });
  const playwright = 'node_modules/@playwright/test/cli.js';
  const checks = await inPortal(playwright, 'test', 'delivery', '--list');
  expect(checks).toContain('higher takes a move within the size budget');
  expect(checks).toContain('higher stays within the size budget once idle');
  const listGames = "console.log((await import('./bench/harness.js')).GAMES)";
  expect(await inPortal('--input-type=module', '-e', listGames)).toContain('higher');
});
