import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nextControl } from '../../apps/web/e2e/support/next-control.js';
import { run } from '../support/run.js';
import { serve } from '../support/serve.js';
import { watchForTrouble } from '../support/trouble.js';
import { applyChange, copyWorkspace, guideChanges, writeNewFiles } from './scratch-checkout.js';

test.describe.configure({ mode: 'serial' });

const GAME_GUIDE = 'docs/adding-a-game.md';
const LANGUAGE_GUIDE = 'docs/translating.md';
const changes = guideChanges(GAME_GUIDE);
const isPortals = ({ file }) => file.startsWith('apps/web/');
let scratch, server;

const tool = (workspace, name, ...args) =>
  run(join(scratch, 'node_modules/.bin', name), args, {
    cwd: join(scratch, workspace),
    env: { ...process.env, PARLOUR_LANGUAGES: 'en,qaa' },
  });

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'parlour-guides-'));
  copyWorkspace(scratch);
  writeNewFiles(scratch, GAME_GUIDE);
  for (const change of changes.filter((each) => !isPortals(each))) applyChange(scratch, change);
});
test.afterAll(() => {
  server?.stop();
  rmSync(scratch, { recursive: true, force: true });
});

test('whatever is left out of a new game is a compile error', async () => {
  const definition = join(scratch, 'packages/games/src/higher/index.ts');
  const whole = readFileSync(definition, 'utf8');
  writeFileSync(definition, whole.replace(/^ {2}rank: .*$/m, ''));
  const errors = await tool('apps/web', 'tsc').catch(({ message }) => message);
  writeFileSync(definition, whole);

  expect(errors).toMatch(/higher\/index\.ts.*'rank' is missing/);
  expect(errors).toMatch(/catalog\/games\.ts.*'higher' is missing/);
});

test("the guide's game keeps the contract", async () => {
  for (const change of changes.filter(isPortals)) applyChange(scratch, change);
  expect(await tool('packages/core', 'vitest', 'run', 'src/higher')).toContain('passed');
});

test('the portal compiles and builds with the new game and a new language', async () => {
  writeNewFiles(scratch, LANGUAGE_GUIDE);
  for (const change of guideChanges(LANGUAGE_GUIDE)) applyChange(scratch, change);
  expect(await tool('apps/web', 'tsc')).toBe('');
  await tool('apps/web', 'vite', 'build');
  await tool('apps/web', 'vite', 'build', '-c', 'vite.embed.config.ts');
  await tool('apps/web', 'vite', 'build', '../server', '--outDir', '../web/server');
  server = await serve(join(scratch, 'apps/web/bin/parlour.js'));
});

test('the new language has pages, words and packs of its own', async ({ page }) => {
  const trouble = watchForTrouble(page, server.url);
  const dealOf = async (game) => {
    await expect(page.locator(`[data-game=${game}]`)).toHaveAttribute('data-status', 'playing');
    return page.evaluate(
      (key) => JSON.parse(localStorage[key]).data.save.deal,
      `parlour:round:${game}`,
    );
  };
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Pirate' }).click();
  await page.getByRole('link', { name: 'Play Word Plunder' }).click();
  await expect(page).toHaveURL(`${server.url}qaa/word/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Word Plunder');
  expect((await dealOf('word')).word).toMatch(/^(plank|cutlass|doubloon)$/);
  await page.goto(`${server.url}qaa/proverb/`);
  expect((await dealOf('proverb')).proverb).toMatch(/^(Dead men|Any port)/);
  await page.goto(`${server.url}qaa/word/?daily=2026-12-01`);
  await expect(page.locator('[data-game=word]')).toHaveAttribute('data-status', 'playing');
  await page.goto(`${server.url}embed/?game=word&lang=qaa`);
  await expect(page.getByRole('heading', { name: 'Word Plunder' })).toBeVisible();
  expect(trouble).toEqual([]);
});

test('the new game has an embed, and plays in a room', async ({ page, context }) => {
  await page.goto(`${server.url}embed/?game=higher`);
  await expect(page.locator('[data-game=higher]')).toHaveAttribute('data-status', 'playing');

  await page.goto(`${server.url}host/?game=higher&pace=together`);
  await page.getByRole('button', { name: 'Open room' }).click();
  const code = await page.locator('[data-room-code]').getAttribute('data-room-code');
  const phone = await context.browser().newPage();
  await phone.goto(`${server.url}join/`);
  await phone.getByLabel('Room code').fill(code);
  await phone.getByLabel('Your name').fill('Ann');
  await phone.getByRole('button', { name: 'Join', exact: true }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(phone.locator('[data-game=higher]')).toHaveAttribute('data-status', 'playing');
  await phone.close();
});

test('the portal plays the new game, saves it and counts it', async ({ page }) => {
  const trouble = watchForTrouble(page, server.url);
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Play Higher or Lower' }).click();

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
  expect(checks).toContain('higher takes a move with only the scripts');
  expect(checks).toContain('higher stays within the size budget once idle');
  const listGames = "console.log((await import('./bench/harness.js')).GAMES)";
  expect(await inPortal('--input-type=module', '-e', listGames)).toContain('higher');
});
