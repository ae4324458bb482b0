import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expectAccessible, expectFits } from './support/access.ts';
import { button, copyWith, makeList, ownClipboard, test } from './support/links.ts';
import { openGame } from './support/rounds.ts';
import { expect } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const LIST = 'accident = A mishap\nbelieve = To hold true\nseparate = Apart';
/** Each pupil's tries in order. A missed word comes round again after the others. */
const TRIES = {
  Ada: ['accident', 'believe', 'separate'],
  Ben: ['acident', 'beleive', 'separate', 'accident', 'believe'],
  Cy: ['accident', 'beleive', 'hint', 'separate', 'belive', 'believe'],
};

async function spellList(page, tries, { hintsCost = false } = {}) {
  for (const text of tries) {
    if (text === 'hint') {
      await button(page, 'Hint').click();
      if (hintsCost) {
        const question = page.getByRole('dialog');
        await expect(question).toContainText('Each hint halves the points for its word.');
        await button(question, 'Hint').click();
        await expect(page.locator('.spell-hint')).toBeVisible();
      }
      continue;
    }
    await page.getByLabel('Your spelling').fill(text);
    await page.keyboard.press('Enter');
    if (LIST.includes(`${text} =`)) {
      // In a room, the field is emptied when the server has answered.
      await page.waitForFunction(
        (typed) => document.querySelector('.game input')?.value !== typed,
        text,
      );
      continue;
    }
    await button(page, 'Next word').waitFor();
    await page.locator('[data-guarded]').waitFor({ state: 'detached' });
    await button(page, 'Next word').click();
  }
}

/** The report as counted from `TRIES`, and the list that it makes. */
async function expectReport(page) {
  const report = page.getByRole('region', { name: '3 pupils' });
  await expect(report.getByRole('row')).toHaveText([
    /accident.*believe.*separate/,
    /^Ada3 of 3/,
    /^Ben1 of 3.*acident.*beleive/,
    /^Cy1 of 3.*beleive\s*belive.*Right, with a hint/,
    'Missed by120',
  ]);
  await expect(page.getByRole('listitem').filter({ hasText: 'Missed by' })).toHaveText([
    'believeMissed by 2 of 3beleive ×2belive',
    'accidentMissed by 1 of 3acident',
  ]);
  await expectAccessible(page);
  await button(page, 'Make a list of the missed words').click();
  await expect(page.getByText('“Missed: Week 1” is saved, with 2 words.')).toBeVisible();
}

test('the week by links: share, three pupils on one device, a report and the missed words', async ({
  page,
  friend: pupil,
}) => {
  test.slow();
  await Promise.all([page, pupil].map(ownClipboard));
  await makeList(page, 'Week 1', LIST);
  await page.getByRole('radio', { name: 'Clue only' }).check();
  await openGame(pupil, await copyWith(page, 'Copy link'));
  await expectAccessible(pupil);

  const messages = [];
  for (const [name, tries] of Object.entries(TRIES)) {
    await expect(pupil.getByLabel('Your name')).toBeFocused();
    await pupil.keyboard.type(`${name}\n`);
    await expect(pupil.getByRole('link', { name: 'Teach' })).toBeHidden();
    await spellList(pupil, tries);
    await pupil.locator('[data-guarded]').waitFor({ state: 'detached' });
    await button(pupil, 'Hand in your results').click();
    messages.push(await copyWith(pupil, 'Copy result link'));
    await button(pupil, 'Next pupil').click();
  }

  await page.getByRole('dialog').getByRole('link', { name: 'class report' }).click();
  await page
    .getByLabel('Paste result links')
    .fill(`Hello,\n${messages.join(' Thanks!\n')} ${messages[0]}`);
  await button(page, 'Add results').click();
  await expect(page.getByText('Added 3 results to “Week 1”.')).toBeVisible();
  await page.reload();
  await expectReport(page);
  await expectFits(page);
  const saving = page.waitForEvent('download');
  await button(page, 'Export to Excel').click();
  const files = unzipSync(readFileSync(await (await saving).path()));
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('Right at a later try: acident');

  await page.getByRole('link', { name: 'Share it' }).click();
  await page
    .getByRole('dialog', { name: 'Share “Missed: Week 1”' })
    .getByRole('link', { name: 'Worksheet' })
    .click();
  await page.getByRole('heading', { name: 'Answers: Missed: Week 1' }).waitFor();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem')).toHaveText([
    /To hold true/,
    /A mishap/,
    '1believe',
    '2accident',
  ]);
});

test('the week by room: three pupils at their own pace fill a report, which is kept', async ({
  page,
  browser,
}) => {
  test.slow();
  await makeList(page, 'Week 1', LIST);
  await page.getByRole('radio', { name: 'Clue only' }).check();
  await page.getByRole('link', { name: 'Open a room' }).click();
  await expect(page.getByRole('group', { name: 'Spell it' }).getByLabel('Mode')).toHaveValue(
    'clue',
  );
  await button(page, 'Open room').click();
  const code = await page.locator('[data-room-code]').getAttribute('data-room-code');
  await button(page, 'Start').click();

  await Promise.all(
    Object.entries(TRIES).map(async ([name, tries]) => {
      const pupil = await browser.newPage();
      await pupil.goto(`/join/?code=${code}`);
      await pupil.getByLabel('Your name').fill(name);
      await button(pupil, 'Join').click();
      await spellList(pupil, tries, { hintsCost: true });
      await expect(pupil.getByLabel('Your spelling')).toBeHidden();
      await pupil.close();
    }),
  );
  await page.getByRole('switch', { name: /^Show the report/ }).click();
  await expectReport(page);

  await page.goto('/report/');
  await page.getByRole('link', { name: /^Week 1/ }).click();
  await expect(page.getByRole('row', { name: /^Ben/ })).toContainText('beleive');
});
