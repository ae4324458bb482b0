import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expectAccessible, expectFits } from './support/access.ts';
import { startClass } from './support/class.ts';
import { button, test } from './support/links.ts';
import { inDatabase } from './support/results.ts';
import { expect } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

async function spell(page, text) {
  await page.getByLabel('Your spelling').fill(text);
  await page.keyboard.press('Enter');
}

async function pressOnceFree(page, name) {
  await button(page, name).waitFor();
  await page.locator('[data-guarded]').waitFor({ state: 'detached' });
  await button(page, name).click();
}

async function exportedTexts(page) {
  const saving = page.waitForEvent('download');
  await button(page, 'Export to Excel').click();
  const files = unzipSync(readFileSync(await (await saving).path()));
  return strFromU8(files['xl/sharedStrings.xml']);
}

test('a week of a class: two pupils share a tablet, one with no connection, and both are in the gradebook', async ({
  page,
  friend: tablet,
}) => {
  test.slow();
  const [ada, ben] = await startClass(page);

  await tablet.goto(`/pupil/${ada}`);
  await button(tablet, 'Start').click({ timeout: 20_000 });
  await spell(tablet, 'oar');
  await expect(tablet.getByText('Below', { exact: true })).toBeVisible();
  await spell(tablet, 'keel');
  await pressOnceFree(tablet, 'Finish');
  await expect(tablet.getByText('2 of 2. Handed in.')).toBeVisible();
  await expectAccessible(tablet);
  await button(tablet, 'Goodbye').click();
  await expect(tablet.locator('body')).not.toContainText('2 of 2');

  const [, number, secret] = ben.split('-');
  await tablet.getByLabel('Number').fill(number);
  await tablet.getByLabel('Secret').fill(secret);
  await button(tablet, 'Go').click();
  await button(tablet, 'Start').click();
  await tablet.getByLabel('Your spelling').waitFor();
  await tablet.context().setOffline(true);
  await spell(tablet, 'ore');
  await pressOnceFree(tablet, 'Next word');
  await spell(tablet, 'keel');
  await button(tablet, 'Stop for now').click();
  await expect(tablet.getByText('1 of 2. Saved here')).toBeVisible();
  await button(tablet, 'Goodbye').click();
  const sent = tablet.waitForResponse((response) =>
    response.request().postData()?.includes('"ore"'),
  );
  await tablet.context().setOffline(false);
  await sent;

  await page.reload();
  await expect(page.getByRole('list', { name: 'Need help' })).toHaveText('Ben Lee 1 of 2');
  await expect(page.getByRole('list', { name: 'Not handed in' })).toHaveText('Cy Fox');
  await expectAccessible(page);
  await expectFits(page);
  expect(await exportedTexts(page)).toContain('oar (ore)');
});

test('a lesson in a room stops being due, though the teacher’s page was closed', async ({
  page,
  friend: tablet,
}) => {
  test.slow();
  const [ada] = await startClass(page);
  const gradebook = page.url();
  await page.getByRole('link', { name: 'Week 1' }).first().click();
  await button(page, 'Play it in a room').click();
  await page.waitForURL(/host/);
  await tablet.goto(`/pupil/${ada}`);
  await button(tablet, 'Join the lesson').click({ timeout: 20_000 });
  await tablet.waitForURL(/join/);
  await button(page, 'Start').click();
  await tablet.getByLabel('Your spelling').waitFor();
  await page.goto('about:blank');

  await spell(tablet, 'oar');
  await expect(tablet.getByText('Below', { exact: true })).toBeVisible();
  await spell(tablet, 'keel');
  await pressOnceFree(tablet, 'Finish');
  await button(tablet, 'Leave the lesson').click();
  await tablet.getByLabel('Secret').waitFor();
  await tablet.goto(`/pupil/${ada}`);
  await expect(tablet.getByText('2 of 2. Handed in.')).toBeVisible({ timeout: 20_000 });
  await page.goto(gradebook);
  await expect(page.getByText('1 of 3 handed in')).toBeVisible({ timeout: 20_000 });
});

test('a card that is scanned as the page clears its address is taken, and the last of two wins', async ({
  page,
  friend: tablet,
}) => {
  test.slow();
  const [ada, ben] = await startClass(page);
  await tablet.goto('/pupil/');
  await button(tablet, 'Go').click({ trial: true });
  await tablet.evaluate(
    (cards) => {
      for (const card of cards) location.hash = card;
      history.replaceState(null, '', location.pathname);
    },
    [ada, ben],
  );
  await expect(tablet.getByRole('heading', { level: 1 })).toContainText('Ben', { timeout: 20_000 });
});

// Left to itself, the library zips a part of 160 kB in a worker that the pages' policy forbids.
test('a large report is exported whole', async ({ page }) => {
  const entries = Array.from({ length: 100 }, (_, n) => ({ text: `${n} ${'oar '.repeat(450)}` }));
  const pupils = [{ name: 'Ada', results: [] }];
  await page.goto('/report/');
  await page.getByText('No reports yet').waitFor();
  await inDatabase(page, 'reports', [
    { format: 1, id: 'large', name: 'Large', game: 'proverb', entries, pupils, updatedAt: 1 },
  ]);
  await page.goto('/report/?id=large');
  expect((await exportedTexts(page)).length).toBeGreaterThan(160_000);
});
