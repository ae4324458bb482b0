import { proverb, standardProverbs, word } from '@parlour/core';
import { expectAccessible, expectFits } from './support/access.ts';
import { button, makeList } from './support/links.ts';
import * as proverbs from './support/proverb.ts';
import { expectStatus, openGame, savedPlaythrough } from './support/rounds.ts';
import { expect, test } from './support/test.ts';
import * as words from './support/word.ts';

test.use({ reducedMotion: 'reduce' });

const ownPack = (page, name) =>
  page.getByRole('group', { name: 'Your lists' }).getByRole('button', { name });

async function deleteList(page, name) {
  await page.goto('/create/');
  await page.getByRole('radio', { name: /^Your lists/ }).check();
  await button(page, `Delete, ${name}`).click();
  await button(page, 'Delete').click();
  await page.getByText('No lists yet').waitFor();
}

test('a list of words is a pack with its clues, and repeats nothing', async ({ page }) => {
  const clues = { quoll: 'Clue one', okapi: 'Clue two', dhole: 'Clue three' };
  await makeList(
    page,
    'Rare',
    Object.entries(clues)
      .map((pair) => pair.join(' = '))
      .join('\n'),
  );
  await openGame(page, '/word/');
  await button(page, 'Options').click();
  await ownPack(page, 'Rare').waitFor();
  await expectAccessible(page);
  await ownPack(page, 'Rare').click();

  const played = [];
  for (let round = 0; round < 3; round++) {
    if (round > 0) await button(page, 'Next word').click();
    await expectStatus(page, 'playing');
    const dealt = (await savedPlaythrough(page, word)).deal.word;
    await expect(page.getByText(/^Clue (one|two|three)$/)).toHaveText(clues[dealt]);
    played.push(dealt);
    await words.finish(page);
    if (round === 0) await page.reload();
  }
  expect(new Set(played)).toEqual(new Set(Object.keys(clues)));

  await deleteList(page, 'Rare');
  await openGame(page, '/word/');
  await button(page, 'Next word').click();
  await expect(page.getByText('no longer here')).toBeVisible();
  await button(page, 'Options').click();
  await expect(button(page, 'All themes')).toHaveAttribute('aria-pressed', 'true');
});

test('a list of proverbs is a pack until it is deleted @phone-only', async ({ page }) => {
  const name = 'Things that are often said in the kitchen on a wet Sunday';
  await makeList(page, name, 'Tea first, talk later = Put the kettle on', 'Proverbs and phrases');
  await openGame(page, '/proverb/');
  await button(page, 'Pack: Old favourites').click();
  await ownPack(page, name).click();
  await expect(page.locator('[data-game]').getByText('Put the kettle on')).toBeVisible();
  await expect(button(page, `Pack: ${name}`)).toBeVisible();
  await expectFits(page, { whole: true });
  await proverbs.finish(page);

  await deleteList(page, name);
  await openGame(page, '/proverb/');
  await button(page, 'Next proverb').click();
  await expectStatus(page, 'playing');
  expect(standardProverbs).toContain((await savedPlaythrough(page, proverb)).deal.proverb);
});
