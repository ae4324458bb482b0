// What the monkey does, and looks out for, on any page.
import { draw } from '@parlour/core';
import { expect } from '@playwright/test';
import { hurryTimers } from '../hurry-timers.js';
import { nextControl } from '../next-control.js';
import { hideTab } from '../simon.ts';
import { TRANSLATIONS } from './translations.ts';

const KEYS = 'Enter Enter Space Tab Shift+Tab Escape ArrowLeft ArrowRight ArrowDown Backspace'
  .concat(' 1 2 3 4 5 6 7 8 9 0 - = a e i o q r s t w g y b ?')
  .split(' ');
const TEXTS = ['ñ', 'é', 'ß', 'e\u0301', ' ', '<b>', '😀', 'Donaudampfschifffahrt'.repeat(5)];

/** Runs in the page. */
function addHelpers(findNext, translations) {
  window.middleOf = (control) => {
    if (!control) return null;
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  window.nextControl = () => findNext(translations[document.documentElement.lang.slice(0, 2)]);

  // Nobody looks at the pixels, and drawing them is a third of the cost. Layout is unaffected.
  const unseen = new CSSStyleSheet();
  unseen.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [unseen];
}

/** Playwright's own clock replays every jump on each page load, which a long run cannot afford. */
export async function prepare(context, haste) {
  const isUsed = ([english]) => String(nextControl).includes(english);
  const names = Object.entries(TRANSLATIONS).map(([language, texts]) => [
    language,
    Object.fromEntries(Object.entries(texts).filter(isUsed)),
  ]);
  const given = [nextControl, JSON.stringify(Object.fromEntries(names))];
  await context.addInitScript(`(${String(addHelpers)})(${given.join()})`);
  await context.addInitScript(hurryTimers, haste);
}

/** Seeded choices. `weighted` takes pairs of a weight and an item. */
export function chanceOf(seed) {
  let draws = 0;
  const below = (size) => draw(seed, draws++, size);
  const pick = (items) => items[below(items.length)];
  const weighted = (pairs) => pick(pairs.flatMap(([weight, item]) => Array(weight).fill(item)));
  return { below, pick, weighted };
}

/** Runs in the page: the middle of one of the controls in sight, chosen by `n`. */
function pointAtAny(n) {
  const scope = [...document.querySelectorAll('main, dialog[open]')].at(-1);
  const controls = [
    ...(scope?.querySelectorAll('button, label, input, textarea, select, summary') ?? []),
  ].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  // Letters and cells outnumber the rest, which would hardly ever be tried.
  const few = controls.filter((control) => !control.closest('table, .pl-keys'));
  const from = n % 2 === 0 ? few : controls;
  return window.middleOf(from[(n >> 1) % from.length]);
}

export const click = (page, point, clickCount = 1) =>
  point && page.mouse.click(...point, { clickCount });

/** Moves that take no notice of what the page is for, with their weights. */
export const blindMoves = ({ below, pick }) => [
  [60, async (page) => click(page, await page.evaluate(pointAtAny, below(1000)))],
  [16, async (page) => click(page, await page.evaluate(pointAtAny, below(1000)), 2)],
  [62, (page) => page.keyboard.press(pick(KEYS))],
  [4, (page) => page.keyboard.insertText(pick(TEXTS))],
  [2, (page) => hideTab(page).then(() => hideTab(page, false))],
  [1, (page) => page.reload()],
  [1, (page) => page.goto('/settings/').then(() => page.goBack())],
];

/** Runs in the page. */
function look() {
  const { lang, scrollWidth, clientWidth } = document.documentElement;
  const sticksOut = (element) =>
    element.getBoundingClientRect().left + element.scrollWidth > clientWidth;
  return {
    language: lang.slice(0, 2),
    isParsed: document.readyState !== 'loading',
    isGame: document.querySelector('[data-game]') !== null,
    status: document.querySelector('[data-game]')?.dataset.status,
    problem: document.querySelector('.error-page h1')?.textContent,
    tooWide:
      scrollWidth > clientWidth &&
      [...document.querySelectorAll('main *')]
        .filter(sticksOut)
        .map(({ outerHTML }) => outerHTML.slice(0, 120))
        .slice(-3)
        .join('\n'),
    rawText: /.{0,40}(undefined|NaN|\[object |{\w+[,}]).{0,40}/.exec(document.body?.innerText)?.[0],
  };
}

/** How a page stands. A raw value or message, or sideways scrolling, fails the test at its end. */
export async function inspect(page) {
  const seen = await page.evaluate(look);
  const { isParsed, rawText, tooWide } = seen;
  if (isParsed && (rawText || tooWide !== false)) {
    expect.soft({ rawText, tooWide }, page.url()).toEqual({ tooWide: false });
  }
  return seen;
}

/** A key can follow a link, and a button can lead elsewhere: either may be on its way. */
export const isNavigation = ({ message }) =>
  /context was destroyed|interrupted by another|ERR_ABORTED|Not attached/.test(message);
