import { begin, play, proverb, save, shutTheBox, simon, word } from '@parlour/core';
import { spell } from '@parlour/core/spell';
import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../../../packages/games/src/locales/index.ts';
import { expectFits } from './support/access.ts';
import { expectStatus, openGame, readRecord, storeRecord, storeRound } from './support/rounds.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== 'en');

const messages = (name, language) =>
  JSON.parse(readFileSync(`../../packages/games/src/locales/${language}.json`, 'utf8'))[name];

/** The moves of a box up to the roll that loses it. */
function almostLostBox(deal) {
  let round = begin(shutTheBox, deal);
  for (let view; (view = shutTheBox.view(round.state)).status === 'playing';) {
    const action =
      view.phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: view.choices[0] };
    round = play(shutTheBox, round, action);
  }
  return save(shutTheBox, round).actions.slice(0, -1);
}

for (const language of OTHERS) {
  test(`every game is played to its end in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const box = shutTheBox.deal('a');
    const wheel = simon.deal('a');
    const [{ pad }] = simon.view(simon.reduce(simon.start(wheel), { type: 'next' })).cues;
    await storeRound(
      page,
      word,
      word.deal('', { words: ['año'], mode: 'classic', language: 'es' }),
    );
    await storeRound(page, proverb, proverb.deal('', { proverbs: ['Ende gut'], language: 'de' }));
    await storeRound(page, shutTheBox, box, almostLostBox(box));
    await storeRound(page, simon, wheel);
    await storeRound(
      page,
      spell,
      spell.deal('', { words: [{ text: 'été', clue: 'x' }], prompt: 'clue', language: 'fr' }),
    );

    const ways = {
      async word() {
        for (const name of 'AÑO') await page.getByRole('button', { name, exact: true }).click();
      },
      async proverb() {
        await page.locator('[data-early]').click();
        await page.getByRole('textbox').fill('ende gut');
        await page.keyboard.press('Enter');
      },
      'shut-the-box': () => page.keyboard.press('Enter'),
      async simon() {
        await page.keyboard.press('Enter');
        await page.locator(`[data-pad]:not([data-pad=${pad}])`).first().click();
      },
      async spell() {
        await page.getByRole('textbox').fill('été');
        await page.keyboard.press('Enter');
      },
    };
    for (const [game, finish] of Object.entries(ways)) {
      await openGame(page, `/${language}/${game}/`);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await finish();
      await expectStatus(page, /won|lost/);
      const name = messages('kit', language).help;
      await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
      await expectFits(page);
    }
  });
}

test('a page names its other languages, and holds the words of its own alone', () => {
  const html = readFileSync('dist/fr/word/index.html', 'utf8');
  expect([...html.matchAll(/hreflang="([\w-]+)" href="(.+?)"/g)].map(([, , href]) => href)).toEqual(
    ['/word/', '/es/word/', '/fr/word/', '/de/word/', '/word/'],
  );
  const code = html.match(/assets\/[^"]+\.js/g).map((file) => readFileSync(`dist/${file}`, 'utf8'));
  const has = (language) => code.join().includes(messages('kit', language).discardWarning);
  expect(Object.keys(LANGUAGES).filter(has)).toEqual(['fr']);
});

test.describe('a browser that is set to Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('is offered it once, and never redirected', async ({ page }) => {
    await openGame(page, '/word/');
    await expect(page.getByText('Parlour también está en español.')).toHaveAttribute('lang', 'es');
    const offered = await page.getByRole('main').boundingBox();
    await page.getByRole('button', { name: 'Dismiss' }).click();
    expect((await page.getByRole('main').boundingBox()).y).toBe(offered.y);
    await openGame(page, '/simon/');
    // Set after the point at which the offer is made.
    await page.locator('html[data-offline]').waitFor();
    await expect(page.getByText('Parlour también está en español.')).toHaveCount(0);
    expect(new URL(page.url()).pathname).toBe('/simon/');
  });

  test('keeps its place when it takes the offer', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('/stats/?game=simon');
    const offer = page.getByRole('button', { name: 'Español' });
    const dismiss = page.getByRole('button', { name: 'Dismiss' });
    expect((await offer.boundingBox()).y).toBeCloseTo((await dismiss.boundingBox()).y, -1);
    await offer.click();
    await expect(page).toHaveURL('/es/stats/?game=simon');
    const devtools = await page.context().newCDPSession(page);
    const { data } = await devtools.send('Page.getAppManifest');
    expect(JSON.parse(data)).toMatchObject({ id: '/', lang: 'es', start_url: '/es/', scope: '/' });
  });
});

test('a link opens in the language that its reader picked', async ({ page }) => {
  const fixtures = JSON.parse(readFileSync('fixtures/links-1.json', 'utf8'));
  const { link } = Object.values(fixtures)
    .flat()
    .find((each) => each.link?.startsWith('word/#challenge'));
  await page.goto('/settings/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Deutsch' }).click();
  await expect(page).toHaveURL('/de/settings/');

  await page.goto(`/fr/${link}`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`/de/${link}`);
  await expectStatus(page, 'playing');
  for (const [given, opened] of [
    ['/join/', '/de/join/'],
    ['/pupil/', '/de/pupil/'],
    ['/fr/daily/', '/de/daily/'],
  ]) {
    await page.goto(given, { waitUntil: 'commit' });
    await expect(page).toHaveURL(opened);
  }
  await openGame(page, '/fr/word/');
  await expect(page).toHaveURL('/fr/word/');
});

test('offline, a language that is not stored says so, and is not remembered', async ({
  page,
  context,
}) => {
  await openGame(page, '/word/');
  await context.setOffline(true);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Deutsch' }).click();
  await expect(page.getByText('That language is not stored')).toBeInViewport();
  expect((await readRecord(page, 'settings'))?.language).toBeUndefined();
  await expect(page).toHaveURL('/word/');
});

test('the boards grow with the text size', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  const tileHeight = async () => {
    await openGame(page, '/word/');
    return (await page.locator('.pl-rack').boundingBox()).height;
  };
  const normal = await tileHeight();
  await storeRecord(page, 'settings', { textSize: 'largest' });
  expect((await tileHeight()) / normal).toBeCloseTo(1.2, 1);
  await expectFits(page);
});
