import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { attwReport, publintMessages } from '../support/lint-tarball.js';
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

// The libraries' own tarballs are quick to pack, so packages/manifests.test.js checks those.
test("the command's package passes publint and attw", async () => {
  const { home, entryPoints } = SOURCES[test.info().project.name];
  const [tarball, installed] = [join(scratch, 'home.tgz'), join(folder, 'node_modules', home)];
  await inApp('tar', '-czf', tarball, '-C', dirname(installed), basename(installed));
  expect(await publintMessages(tarball)).toEqual([]);
  const report = await attwReport(tarball, ['./package.json', ...entryPoints]);
  for (const entry of entryPoints) expect(report).toContain(`"${home}${entry.slice(1)}"`);
  expect(report).not.toMatch(/failed/i);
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

/** Builds the app, and plays the whole games of the manual in it. */
async function playWholeGames(page, react) {
  await inApp('npm', 'exec', '--no', '--', 'vite', 'build');
  server = await serve(command, ['--dir', join(folder, 'dist')]);
  const trouble = watchForTrouble(page, server.url);
  await page.goto(`${server.url}whole.html`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(react);

  const box = page.locator('[data-game="shut-the-box"]');
  await box.getByRole('button', { name: 'Roll Dice' }).click();
  await expect(box.getByRole('img', { name: /^Die: \d/ })).toHaveCount(2);

  const word = page.getByRole('region', { name: 'Le mot du jour' });
  await page.getByLabel('Search').pressSequentially('xyzw');
  await word.getByRole('button', { name: 'E', exact: true }).click();
  await page.reload();
  await word.getByRole('heading').click();
  await page.keyboard.press('t');
  await expect(word.locator('output')).toHaveText('won: été');
  await expect(word.getByRole('button', { name: 'Mot suivant' })).toBeFocused();

  await page.getByRole('button', { name: 'heads' }).click();
  await expect(page.locator('[data-game="coin"]')).toHaveAttribute('data-status', /won|lost/);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(trouble).toEqual([]);
}

test('whole games play in React 19', ({ page }) => playWholeGames(page, /^React 19\./));

test('whole games render on a server', async () => {
  const code = `import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import * as games from '${SOURCES[test.info().project.name].scope}games';
    for (const Game of Object.values(games))
      console.log(/data-game="(.+?)"/.exec(renderToString(createElement(Game)))[1]);`;
  const printed = await inApp(process.execPath, '--input-type=module', '--eval', code);
  expect(printed).toBe('proverb\nshut-the-box\nsimon\nspell\nword\n');
});

test('whole games play in React 18 with framer-motion 12', async ({ page }) => {
  const older = ['react@18.3.1', 'react-dom@18.3.1', 'framer-motion@12.43.0'];
  await inApp('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...older);
  await playWholeGames(page, /^React 18\./);
});

test('a script tag and a frame play from another origin, amid hostile CSS', async ({ page }) => {
  const portal = await serve(command);
  try {
    const blog = readFileSync(join(import.meta.dirname, 'blog.html'), 'utf8');
    writeFileSync(join(folder, 'dist/blog.html'), blog.replaceAll('PORTAL/', portal.url));
    server = await serve(command, ['--dir', join(folder, 'dist')]);
    await page.addInitScript(() => {
      window.told = [];
      addEventListener('parlour-end', ({ detail }) => window.told.push(`element ${detail.status}`));
      addEventListener('message', ({ data }) =>
        window.told.push(`${data.type} ${data.status ?? data.height > 500}`),
      );
    });
    await page.goto(`${server.url}blog.html`);

    const word = page.locator('parlour-game[game=word]');
    const key = word.getByRole('button', { name: 'F', exact: true });
    await key.click();
    await page.keyboard.type('ig');
    await expect(word.getByRole('heading', { name: 'Congratulations!' })).toHaveCSS(
      'color',
      'rgb(255, 255, 255)',
    );
    await expect(word.getByRole('button', { name: 'Next word' })).toHaveCSS('font-size', '16px');
    await expect(page.locator('[data-pad=green]')).toHaveCSS('--pl-green', 'rgb(122, 92, 255)');
    await expect(page.getByRole('alert')).toHaveText([/"game" is "chess"/, /"options".*tiles/]);

    const frame = page.frameLocator('iframe');
    for (const name of 'ÖL') await frame.getByRole('button', { name, exact: true }).click();
    await expect
      .poll(() => page.evaluate(() => window.told))
      .toEqual(expect.arrayContaining(['element won', 'parlour-height true', 'parlour-end won']));
    expect(await page.evaluate(() => document.head.childElementCount)).toBe(5);
  } finally {
    portal.stop();
  }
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

  await page.getByRole('link', { name: 'For developers' }).click();
  const preview = page.frameLocator('#storybook-preview-iframe');
  await expect(preview.getByRole('heading', { level: 1, name: 'Parlour in your app' })).toBeVisible(
    {
      timeout: 30_000,
    },
  );
  expect(trouble).toEqual([]);
});
