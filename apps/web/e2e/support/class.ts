import { expect } from '@playwright/test';
import { button } from './links.ts';

/** Starts a class of Ada, Ben and Cy, and sets it a week of two words. It gives each card's fragment. */
export async function startClass(page) {
  await page.goto('/class/');
  await button(page, 'New class').click();
  await page.getByLabel('Class name').fill('3B');
  await page.getByLabel('Pupils').fill('Khan, Ada\nLee, Ben\nFox, Cy');
  await button(page, 'Save').click();
  await button(page, 'Print cards').click();
  const printed = page.locator('.printed [data-card]');
  await expect(printed).toHaveCount(3);
  const cards = await printed.evaluateAll((all) =>
    all.map(({ dataset }) => new URL(dataset.card).hash),
  );
  await page.keyboard.press('Escape');
  await button(page, 'Set work').click();
  await page.getByRole('link', { name: 'Type a new list' }).click();
  await page.getByLabel(/^Type or paste/).fill('Week 1\noar = It rows\nkeel = Below\nWeek 2\nmast');
  await button(page, 'Save as 2 lists').click();
  await page.getByLabel('How it is played').selectOption('Spell it: clue only');
  const sent = page.waitForResponse((response) => response.request().postData()?.includes('keel'));
  await button(page, 'Set it').click();
  await sent;
  await expect(page.getByText('0 of 3 handed in')).toBeVisible();
  return cards;
}
