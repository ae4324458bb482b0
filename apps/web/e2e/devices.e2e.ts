import { word } from '@parlour/core';
import { manyRounds } from '../test/finished-rounds.js';
import { expectAccessible } from './support/access.ts';
import { storeResults } from './support/results.ts';
import { device } from './support/rooms.ts';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import { hostSite } from './support/site.ts';
import { expect, test } from './support/test.ts';
import { button, finish, key, openWord } from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

/** A page syncs when it is turned to, and otherwise only every ten seconds. */
function expectOnTurningTo(page, read) {
  const turnAndRead = () => page.evaluate(() => dispatchEvent(new Event('focus'))).then(read);
  return expect.poll(turnAndRead, { timeout: 20_000 });
}

test('a round begun on one device is finished on another', async ({
  page,
  browser,
  pageErrors,
}) => {
  await storeResults(page, manyRounds(3));
  await openWord(page, 'classic', ['kiwi']);
  await key(page, 'k').click();
  await page.goto('/settings/');
  await button(page, 'Link another device').click();
  const link = await page.locator('[data-device-link]').getAttribute('data-device-link');
  await expectAccessible(page);

  const phone = await device(browser, pageErrors);
  await phone.goto(link);
  await expect(phone.getByText('The key leads to 3 results and 0 lists.')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Link this device').click();
  await expect(phone.getByText('This device is linked.')).toBeFocused();
  await expect(phone).toHaveURL(/\/link\/$/);
  await phone.goto('/stats/');
  await expect(phone.getByText('Kept on your linked devices.')).toBeVisible();

  await openGame(page, '/word/');
  await openGame(phone, '/word/');
  expect((await savedPlaythrough(phone, word)).actions).toHaveLength(1);
  await finish(phone);
  const status = () => page.locator('[data-game]').getAttribute('data-status');
  await expectOnTurningTo(page, status).toBe('won');
  await expectStatus(phone, 'won');
  await phone.context().close();
});

test.describe('on a static host', () => {
  test.use({ serviceWorkers: 'allow' });

  test('nothing of linking is fetched until it is asked for, and then it says what it needs', async ({
    page,
    context,
  }) => {
    const site = await hostSite('dist');
    const asked = [];
    context.on('request', (request) => asked.push(new URL(request.url()).pathname));
    const ofLinking = () => asked.filter((path) => /linked-devices|^\/api\//.test(path));
    await page.goto(`${site.origin}/settings/`);
    await expect(page.getByText('Ready to play offline.', { exact: true })).toBeVisible({
      timeout: 30_000,
    });
    expect(ofLinking()).toEqual([]);
    await button(page, 'Link another device').click();
    await expect(page.getByText('Linking devices needs a Parlour server')).toHaveCount(1);
    expect(ofLinking()).not.toEqual([]);
    site.stop();
  });
});
