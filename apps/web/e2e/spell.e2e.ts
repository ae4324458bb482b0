import { spell } from '@parlour/core/spell';
import { expectAccessible, expectFits } from './support/access.ts';
import { expectStatus, openGame, openRound } from './support/rounds.ts';
import { expect, test } from './support/test.ts';

const field = (page) => page.getByLabel('Your spelling');
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Gives the browser voices for these languages and no others. What they say goes to `window.said`. */
function giveVoices(page, languages) {
  return page.addInitScript((tags) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () =>
      tags.map((lang) => ({ name: lang, lang, localService: true }));
    speechSynthesis.speak = (utterance) => {
      window.said.push(`${utterance.text} ${utterance.lang}`);
      utterance.dispatchEvent(new Event('end'));
    };
  }, languages);
}

test('a list is spelt by keyboard alone, through a reload, and is counted', async ({ page }) => {
  await giveVoices(page, ['en-GB', 'fr-FR']);
  await openRound(page, spell, spell.deal('', { words: ['forêt', 'chat'], language: 'fr' }));
  const { keyboard } = page;
  await button(page, 'Hear the word').press('Enter');
  expect(await page.evaluate(() => window.said)).toEqual(['forêt fr-FR']);
  await keyboard.type('fore');
  await openGame(page, '/spell/');
  await expectAccessible(page);
  // With the focus at the top of the page, typing still goes to the end of the field.
  await keyboard.type('t');
  await expect(field(page)).toHaveValue('foret');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /You wrote e in place of ê/ })).toBeVisible();
  await expectAccessible(page);

  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await keyboard.press('Enter');
  await keyboard.type('chat\nfor');
  await button(page, 'ê').click();
  await keyboard.type('t\n');
  await expectStatus(page, 'won');
  await expect(page.getByRole('listitem').filter({ hasText: 'forêt' })).toContainText('foret');
  await expectAccessible(page);

  await page.goto('/stats/?game=spell');
  await expect(page.getByText('1 of 2 right first time').first()).toBeVisible();
});

test('with no voice it says so, and a long word fits the smallest phones @phone-only', async ({
  page,
}) => {
  const word = 'pneumonoultramicroscopicsilicovolcanoconiosis';
  await giveVoices(page, []);
  await openRound(page, spell, spell.deal('', { words: [word], tries: 1 }));
  await expect(page.getByRole('note')).toContainText('This device has no voice for English');
  await page.setViewportSize({ width: 667, height: 331 });
  await expect(button(page, 'I don’t know')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Show the word').tap();
  await expect(page.getByText(word, { exact: true })).toBeInViewport({ ratio: 1 });
  await expectFits(page);
  await field(page).fill(word.replace('pn', 'n'));
  await expect(page.getByText(word, { exact: true })).toBeHidden();
  await button(page, 'Check').tap();
  await expectStatus(page, 'lost');
  await expectFits(page);
});
