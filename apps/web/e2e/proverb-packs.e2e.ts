import { proverb } from '@parlour/core/proverb';
import { proverbPacks } from '@parlour/core/proverb/packs';
import { expectAccessible, expectFits } from './support/access.ts';
import { button, finish, guess, openProverb } from './support/proverb.ts';
import {
  expectStatus,
  openGame,
  readRecord,
  savedPlaythrough,
  storeRecord,
} from './support/rounds.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const dealt = async (page) => (await savedPlaythrough(page, proverb)).deal.proverb;
const helped = async (page) => (await readRecord(page, 'round:proverb')).helped;

test('a chosen pack is dealt from and remembered, and each round ends with its meaning', async ({
  page,
}) => {
  const { theme, proverbs } = proverbPacks.at(-1);
  const entry = async () => {
    const text = await dealt(page);
    return proverbs.find((each) => each.text === text);
  };
  // A pack that this release does not have falls back to the standard one.
  await storeRecord(page, 'choices:proverb', { pack: 'unheard-of' });
  await openGame(page, '/proverb/');
  await button(page, `Pack: ${proverbPacks[0].theme}`).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: theme }).click();
  await expect(button(page, `Pack: ${theme}`)).toBeFocused();
  await expect.poll(entry).toBeDefined();

  await openGame(page, '/proverb/');
  const first = await entry();
  await finish(page);
  await expect(page.getByText(first.meaning)).toBeVisible();
  expect(await helped(page)).toBe(false);
  await button(page, 'Next proverb').click();
  await expectStatus(page, 'playing');
  expect([undefined, first]).not.toContain(await entry());
});

test('the hint is the meaning, marks the round as helped and outlasts a reload @phone', async ({
  page,
}) => {
  const { text, meaning } = proverbPacks
    .flatMap((pack) => pack.proverbs)
    .reduce((a, b) =>
      a.text.length + a.meaning.length > b.text.length + b.meaning.length ? a : b,
    );
  await openProverb(page, text);
  await expect(page.locator('body')).not.toContainText(meaning);
  const board = await page.getByRole('table').boundingBox();
  await button(page, 'Hint').click();
  await expect(page.locator('.proverb-notes')).toHaveText(`Hint: ${meaning}`);
  expect(await helped(page)).toBe(true);
  await openGame(page, '/proverb/');
  await guess(page, 'Not this');
  await expect(page.locator('.proverb-notes')).toContainText(meaning);
  await expectFits(page, { whole: true });
  await finish(page);
  await expectFits(page, { whole: true });
  expect(await page.getByRole('table').boundingBox()).toEqual(board);

  await button(page, 'Review').click();
  await expect(page.getByRole('dialog')).toContainText(meaning);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Wrong: “Not this”',
    `Right: “${text}”`,
  ]);
});
