import { expect } from '@playwright/test';
import { test as base } from './test.ts';

/** `test`, with `friend`: a page in a fresh browser profile that shares nothing with `page`. */
export const test = base.extend({
  async friend({ browser, pageErrors }, run) {
    const context = await browser.newContext();
    context.on('weberror', (error) => pageErrors.push(error.error().message));
    await run(await context.newPage());
    await context.close();
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Gives the page a clipboard of its own, since tests that run side by side share the real one. */
export function ownClipboard(page) {
  return page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
}

/** Presses a button and gives what it copied. */
export async function copyWith(page, name) {
  await button(page, name).click();
  await expect(button(page, name)).toContainText(/copied/i);
  return page.evaluate(() => window.copied);
}

/** The rest of the storage key of the round that a link opens. */
export function placeOf(link) {
  const [, kind, digest] = /#(\w+)=(\w{10})/.exec(link);
  return `:${kind}:${digest}`;
}

export async function typeList(page, text) {
  await page.getByRole('textbox', { name: /^Type or paste/ }).fill(text);
}

/** Makes a list on /create/, and leaves its share dialog open. */
export async function makeList(page, name, text, kind = 'Words') {
  await page.goto('/create/');
  await page.getByRole('radio', { name: kind }).check();
  await typeList(page, text);
  await page.getByRole('textbox', { name: /^Name/ }).fill(name);
  await button(page, 'Save and share').click();
  await expect(page.getByRole('dialog', { name: `Share “${name}”` })).toBeVisible();
}
