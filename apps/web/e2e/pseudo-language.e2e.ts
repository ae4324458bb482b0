import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_NAMES, pathOf } from '../build/pages.ts';
import { buildPortal, hostSite } from './support/site.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page. Gives plain English that is no puzzle's own text, and whatever spills. */
function faults() {
  const names = (options, count, date) =>
    Array.from({ length: count }, (_, n) => date(n).toLocaleDateString('en-GB', options));
  // Intl writes these, and they follow the real language.
  const fromIntl = [
    ...names({ month: 'long' }, 12, (n) => new Date(2026, n)),
    ...names({ weekday: 'long' }, 7, (n) => new Date(2026, 0, n)),
    ...['en', 'es', 'fr', 'de'].map((tag) =>
      new Intl.DisplayNames(tag, { type: 'language' }).of(tag),
    ),
    'and',
  ];
  // The portal's own name, and that of the pack in use, which is in the pack's language.
  const kept = /Parlour|Old favourites/g;
  const letters = 'abcdefghijklmnopqrstuvwxyz'.split('');
  const inEnglish = new Intl.DisplayNames('en-GB', { type: 'language' });
  const languages = new Set(letters.flatMap((a) => letters.map((b) => inEnglish.of(a + b))));
  const isEnglish = (text) =>
    !languages.has(text.replace(/ \(.*/, '')) &&
    (text.replaceAll(kept, '').match(/\p{L}+/gu) ?? []).some(
      (word) => /^[a-z]{3,}$/i.test(word) && !fromIntl.some((known) => known.startsWith(word)),
    );
  const isOwnText = (element) =>
    element.closest('[translate=no], body [lang], [dir=auto], bdi, textarea, noscript, script');

  const found = [];
  for (const element of document.querySelectorAll('title, body *')) {
    const texts = [...element.childNodes].flatMap((node) => (node.nodeType === 3 ? node.data : []));
    const labels = ['aria-label', 'title', 'placeholder'].map((a) => element.getAttribute(a) ?? '');
    const heard = element.closest('[aria-hidden=true]') ? [] : labels;
    if (!isOwnText(element)) found.push(...[...texts, ...heard].filter(isEnglish));

    const { right, width } = element.getBoundingClientRect();
    const { overflowX, textOverflow } = getComputedStyle(element);
    const spills = overflowX === 'visible' && element.scrollWidth > element.clientWidth + 1;
    const isCut = overflowX !== 'visible' && textOverflow !== 'ellipsis' && right > innerWidth + 1;
    if (width > 1 && element.matches('.pl-button, .pl-dialog-body') && (spills || isCut)) {
      found.push(`Spills: ${element.outerHTML.slice(0, 120)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push('The page scrolls sideways.');
  return found;
}

test('in a longer, made-up language, nothing is left in English or spills at 320 px', async ({
  page,
}) => {
  test.setTimeout(240_000);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-pseudo-'));
  await buildPortal(folder, ['-c', 'e2e/support/pseudo.config.js']);
  const site = await hostSite(folder);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });

  const found = new Set();
  const look = async (place) => {
    for (const fault of await page.evaluate(faults)) found.add(`${place}: ${fault}`);
  };
  try {
    for (const name of PAGE_NAMES) {
      await page.goto(`${site.origin}/${pathOf(name) ?? '404.html'}`);
      await page.locator('html[data-start=done]').waitFor();
      await look(name);
      for (const button of await page.locator('[aria-haspopup=dialog]:enabled:visible').all()) {
        await button.press('Enter');
        await page.locator('dialog[open]').waitFor();
        await look(name);
        await page.keyboard.press('Escape');
      }
    }
  } finally {
    site.stop();
    rmSync(folder, { recursive: true });
  }
  expect([...found]).toEqual([]);
});
