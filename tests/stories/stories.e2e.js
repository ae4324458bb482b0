import { expect } from '@playwright/test';
import { watchForTrouble } from '../support/trouble.js';
import { entries, stories } from './entries.js';
import { openDocs, test } from './preview.js';

for (const theme of ['night', 'light']) {
  for (const { id, title, name } of stories) {
    test(`${title}: ${name} plays with no error and no axe finding (${theme})`, async ({
      show,
    }) => {
      expect(await show(id, theme)).toEqual({
        problems: [],
        violations: [],
        status: 'success',
        drawn: true,
        trouble: [],
      });
    });
  }
}

test("every component's page has a usage snippet and its props", async ({ page, storiesUrl }) => {
  const trouble = watchForTrouble(page, storiesUrl);
  await page.goto(`${storiesUrl}iframe.html?id=design-tokens--docs&viewMode=docs`);
  await expect(page.getByRole('row', { name: '--pl-ground #161b40 #f6f0e3' })).toBeVisible();

  const pages = entries.filter(({ id, type }) => type === 'docs' && id.startsWith('components-'));
  expect(pages.length).toBeGreaterThan(0);
  for (const entry of pages) {
    const name = entry.title.split('/')[1];
    await openDocs(page, storiesUrl, entry);
    await expect(page.locator('.sbdocs-title')).toHaveText(name);
    await expect(page.locator('.docblock-source').first()).toContainText(`<${name}`);
    await expect(page.locator('.docblock-argstable-body > tr').first()).toBeVisible();
  }
  expect(trouble).toEqual([]);
});

test('the front page runs the manual’s examples', async ({ page, storiesUrl }) => {
  await page.goto(`${storiesUrl}iframe.html?id=introduction--docs&viewMode=docs`);
  await expect(page.locator('[data-game][data-status=playing]')).toHaveCount(5, {
    timeout: 30_000,
  });
  const call = (screen, name) => screen.getByRole('button', { name, exact: true }).click();
  const coin = page.locator('[data-game=coin]').first();
  await call(coin, 'heads');
  await expect(coin).toHaveAttribute('data-status', /won|lost/);

  const check = page.getByRole('region', { name: 'verifyDaily' });
  await expect(check.getByRole('status')).toContainText('"medal": "gold"');
  await check.getByLabel('Date').fill('2027-01-02');
  await expect(check.getByRole('status')).toContainText('"error": "other-deal"');

  const host = page.getByLabel('The host’s screen');
  await call(page.getByLabel('Ann’s screen'), 'heads');
  await expect(host).toContainText('Ann has finished.');
  await call(page.getByLabel('Bob’s screen'), 'tails');
  await expect(host).toHaveText(/^\w+ has (100 points.* 0|0 points.* 100) points\.$/);
});

test('a prop table shows types as they are declared', async ({ page, storiesUrl }) => {
  await page.goto(`${storiesUrl}iframe.html?id=games-word-puzzle--docs&viewMode=docs`);
  await expect(page.getByRole('row', { name: /^onEnd/ })).toContainText(
    '(ending: GameEnding<WordTypes>) => void',
    { timeout: 30_000 },
  );
  await page
    .getByRole('row', { name: /^options/ })
    .getByText('WordOptions')
    .click();
  await expect(page.getByText('interface WordOptions')).toContainText('misses?');
});

test('the stories work under a base path, and ask for nothing outside it', async ({
  page,
  storiesUrl,
}) => {
  const portal = new URL('/school/games/', storiesUrl).href;
  const home = `${portal}stories/`;
  await page.route(`${home}**`, (route) =>
    route.continue({ url: route.request().url().replace(home, storiesUrl) }),
  );
  const trouble = watchForTrouble(page, home);
  await page.goto(home);

  const preview = page.frameLocator('#storybook-preview-iframe');
  const games = preview.locator('.showcase > a');
  await expect(games).toHaveCount(5, { timeout: 30_000 });
  const linked = await games.evaluateAll((links) =>
    links.map(({ href }) => href.split('/').at(-1)),
  );
  expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(linked));

  await preview.getByRole('link', { name: 'Simon' }).click();
  await expect(preview.getByRole('button', { name: 'Start' })).toBeVisible({ timeout: 30_000 });
  await page.getByRole('tab', { name: 'Accessibility' }).click();
  await expect(page.getByText('No accessibility violations found')).toBeVisible({
    timeout: 30_000,
  });
  await expect(page.getByRole('link', { name: 'Parlour' })).toHaveJSProperty('href', portal);
  expect(trouble).toEqual([]);
});
