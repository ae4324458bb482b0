import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expectAccessible, expectFits } from './support/access.ts';
import { button, test } from './support/links.ts';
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

test('a week of a class: two pupils share a tablet, one with no connection, and both are in the gradebook', async ({
  page,
  friend: tablet,
}) => {
  test.slow();
  await page.goto('/class/');
  await button(page, 'New class').click();
  await page.getByLabel('Class name').fill('3B');
  await page.getByLabel('Pupils').fill('Khan, Ada\nLee, Ben\nFox, Cy');
  await button(page, 'Save').click();
  await button(page, 'Print cards').click();
  const cards = page.locator('.printed [data-card]');
  await expect(cards).toHaveCount(3);
  const [ada, ben] = await cards.evaluateAll((all) =>
    all.map(({ dataset }) => new URL(dataset.card).hash),
  );
  await page.keyboard.press('Escape');
  await button(page, 'Set work').click();
  await page.getByRole('link', { name: 'Type a new list' }).click();
  await page.getByLabel(/^Type or paste/).fill('Week 1\noar = It rows\nkeel = Below\nWeek 2\nmast');
  await button(page, 'Save as 2 lists').click();
  await page.getByLabel('How it is played').selectOption('Spell it: clue only');
  await button(page, 'Set it').click();
  await expect(page.getByText('0 of 3 handed in')).toBeVisible();

  await tablet.goto(`/pupil/${ada}`);
  await button(tablet, 'Start').click({ timeout: 20_000 });
  await spell(tablet, 'oar');
  await expect(tablet.getByText('Below', { exact: true })).toBeVisible();
  await spell(tablet, 'keel');
  await pressOnceFree(tablet, 'Finish');
  await expect(tablet.getByText('2 of 2. Handed in.')).toBeVisible();
  await expectAccessible(tablet);
  await button(tablet, 'Goodbye').click();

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
  const saving = page.waitForEvent('download');
  await button(page, 'Export to Excel').click();
  const files = unzipSync(readFileSync(await (await saving).path()));
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('oar (ore)');
});
