import { pause, SLOW_LINE, withSite } from './harness.js';
import { compare, median, report } from './report.js';
import { openTab } from './tab.js';

const TURNS = 5;
const WITH_CARDS = ['proverb', 'word', 'shut-the-box', 'simon'];
/** From asking for the home page to tapping a game on it. */
const LOOKING_MS = 6000;
/** For a page to finish its work, so that it takes no time from the next. */
const SETTLING_MS = 2000;
const SLOW_DOWN = 'Emulation.setCPUThrottlingRate';

/** Runs in each page before anything else. The tap's time is stored, to outlast its page. */
function watchOpening() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('pointerdown', ({ timeStamp }) => {
    localStorage.tappedAt = performance.timeOrigin + timeStamp;
  });
  new MutationObserver(() => (window.readyAt ??= now())).observe(document, {
    subtree: true,
    attributeFilter: ['data-status'],
  });
}

async function until(tab, expression) {
  for (let tries = 0; tries < 120; tries++) {
    await pause(1000);
    const value = await tab.evaluate(expression);
    if (value) return value;
  }
  throw new Error(`After two minutes, the page has no ${expression}.`);
}

/**
 * Chromium slows a page by keeping its thread busy, even while the page is idle. Five unseen pages
 * would so fill both cores of a small machine, where on a phone they do nothing.
 */
async function slowOnly(tab, addresses) {
  await tab.tell((url) => !addresses.includes(url), SLOW_DOWN, { rate: 1 });
  // The rate is that of a whole process, which pages may share.
  await tab.tell((url) => addresses.includes(url), SLOW_DOWN, { rate: 4 });
}

async function openFromHome(tab, address, game) {
  await tab.goto(`${address}/`);
  await pause(LOOKING_MS);
  await slowOnly(tab, [`${address}/`, `${address}/${game}/`]);
  await tab.tap(`.game-card a[href$="/${game}/"]`);
  return Math.round(await until(tab, 'window.readyAt - localStorage.tappedAt'));
}

/** The baseline: the same page from the same cache, with nothing loaded beforehand. */
async function openByAddress(tab, address, game) {
  await tab.goto(`${address}/privacy/`);
  await pause(SETTLING_MS);
  await tab.goto(`${address}/${game}/`);
  return Math.round(await until(tab, 'window.readyAt - performance.timeOrigin'));
}

async function reportUnseen(tab, address) {
  await tab.goto(`${address}/`);
  await pause(LOOKING_MS);
  report('pages that the home page loads unseen', tab.countUnseen());
  const keys = await tab.evaluate('Object.keys(localStorage)');
  const dealt = keys.filter((key) => key.startsWith('parlour:round:')).length;
  report('rounds dealt before any game is opened', dealt, 'none', dealt === 0);
}

async function measure(address) {
  const tab = await openTab([
    [SLOW_DOWN, { rate: 4 }],
    ['Network.enable'],
    ['Network.emulateNetworkConditions', SLOW_LINE],
    ['Page.addScriptToEvaluateOnNewDocument', { source: `(${String(watchOpening)})()` }],
  ]);
  try {
    await tab.goto(`${address}/`);
    await until(tab, 'navigator.serviceWorker.controller !== null');
    await reportUnseen(tab, address);
    for (const game of WITH_CARDS) {
      const [tapped, typed] = [[], []];
      for (let turn = 0; turn < TURNS; turn++) {
        tapped.push(await openFromHome(tab, address, game));
        typed.push(await openByAddress(tab, address, game));
      }
      report(`${game}: opened by its address`, `${median(typed)} ms`);
      compare(`${game}: from home to taking input`, median(tapped), median(typed), 0.5);
    }
  } finally {
    await tab.close();
  }
}

export const run = () => withSite(measure);
