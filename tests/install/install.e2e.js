import { expect, test } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../support/serve.js';
import { watchForTrouble } from '../support/trouble.js';
import { examples, freshApp, SOURCES } from './fresh-app.js';

test.describe.configure({ mode: 'serial' });

let scratch, command, folder, inApp, server;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  const source = SOURCES[test.info().project.name];
  scratch = mkdtempSync(join(tmpdir(), 'parlour-install-'));
  ({ folder, inApp } = await freshApp(scratch, source));
  command = join(folder, source.command);
});
test.afterEach(() => server?.stop());
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the manual's examples compile against the installed packages", async () => {
  expect(await inApp('npm', 'exec', '--no', '--', 'tsc')).toBe('');
});

for (const { file, output } of examples.filter((example) => example.file.endsWith('.js'))) {
  test(`${file} prints in Node what the manual says`, async () => {
    expect(await inApp(process.execPath, file)).toBe(output);
  });
}

test('a fresh Vite app plays through the components, and runs core in a page and a worker', async ({
  page,
}) => {
  await inApp('npm', 'exec', '--no', '--', 'vite', 'build');
  server = await serve(command, ['--dir', join(folder, 'dist')]);
  const trouble = watchForTrouble(page, server.url);
  await page.goto(server.url);

  await test.step('the first example', async () => {
    await page.getByRole('button', { name: 'Roll', exact: true }).click();
    await expect(page.locator('#root').getByRole('img')).toHaveAccessibleName(/^Die: [1-6]$/);
  });

  await test.step('useReducer', async () => {
    const box = page.getByRole('region', { name: 'Box' });
    for (const turn of [[7], [9], [5], [3, 8], [2, 6], [1, 4]]) {
      await box.getByRole('button', { name: 'Roll Dice' }).press('Enter');
      for (const card of turn) await box.getByRole('button', { name: `Card ${card}` }).click();
    }
    await expect(box.getByRole('status')).toHaveText('You won.');
  });

  await test.step('zustand', async () => {
    const word = page.getByRole('region', { name: 'Word' });
    for (const name of 'ZWALNUT') await word.getByRole('button', { name, exact: true }).click();
    await expect(word.getByRole('button', { name: 'Z, not in the word' })).toBeVisible();
    await expect(word.getByRole('status')).toHaveText('You won: it was walnut.');
  });

  await test.step('themes and translation', async () => {
    await expect(page.getByRole('img', { name: 'Dé : 4' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Carte 3' })).toBeVisible();
    await expect(page.locator('.french-table')).toHaveCSS('color', 'rgb(22, 27, 64)');
  });

  for (const name of ['Play in the page', 'Play in a worker']) {
    let printed = '';
    page.on('console', (message) => (printed += `${message.text()}\n`));
    await page.getByRole('button', { name }).click();
    await expect.poll(() => printed).toBe(examples.find((e) => e.file === 'all-four.js').output);
  }
  expect(trouble).toEqual([]);
});

test('the parlour command serves a playable portal and the stories', async ({ page }) => {
  expect(await inApp('npm', 'exec', '--no', '--', 'parlour', '--version')).toMatch(
    /^\d+\.\d+\.\d+/,
  );
  server = await serve(command);
  const trouble = watchForTrouble(page, server.url);
  await page.goto(server.url);
  await page.locator('a[href$="/word/"]').first().click();
  const game = page.locator('[data-game="word"]');
  await expect(game).toHaveAttribute('data-status', 'playing');
  await game.getByRole('button', { name: 'M', exact: true }).click();
  await expect(game).toHaveAttribute('data-status', /won|lost/);

  await page.getByRole('link', { name: 'Component stories' }).click();
  const preview = page.frameLocator('#storybook-preview-iframe');
  await expect(
    preview.getByRole('heading', { level: 1, name: 'The pieces of Parlour' }),
  ).toBeVisible({
    timeout: 30_000,
  });
  expect(trouble).toEqual([]);
});
