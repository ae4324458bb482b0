import { proverbPacks } from '@parlour/core/proverb/packs';
import { connectRoom, randomToken, requestRoom } from '@parlour/games/room';
import { nextControl } from '../e2e/support/next-control.js';
import { GAMES, pause, withPhone, withServer, withSite } from './harness.js';
import { PLAYERS } from './players.js';
import { median, report } from './report.js';
import { CATEGORIES, tapsIn } from './tap-trace.js';

const SECONDS_A_GAME = 40;
/** A roll, the longest of ordinary moves, takes 600 ms. */
const MOVE_MS = 700;
/** An ending's ripple, celebration and guard are over by then. */
const ENDING_MS = 2200;
const [ENDS, DEALS] = ['ending a round', 'dealing a round'];

const WORDS = 'garden window pencil orange rabbit castle bridge yellow'.split(' ');
const words = WORDS.map((text) => ({ text }));
/** Enough rounds to outlast a run. Spell it makes one round of each part's words. */
const ROOM_PARTS = {
  proverb: [{ rounds: 12, entries: proverbPacks[0].proverbs }],
  word: [{ rounds: 12, entries: words, options: { mode: 'classic' } }],
  'shut-the-box': [{ rounds: 12 }],
  simon: [{ rounds: 12, options: { goal: 14 } }],
  spell: Array(5).fill({ rounds: 8, entries: words, options: { prompt: 'look' } }),
};

/** Seats the page in a new room, to play a game at its own pace. */
async function enterRoom(page, url, game) {
  const token = randomToken();
  const parts = ROOM_PARTS[game].map((part) => ({ game, ...part }));
  const plan = { pace: 'own', title: null, limitMs: null, hints: true, parts };
  const { code, reason, message } = await requestRoom(url, token, plan);
  if (!code) throw new Error(`No room for ${game}: ${message ?? reason}`);
  await page.goto(`/join/?code=${code}`);
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await page.waitForSelector('[data-room-phase]');
  const host = connectRoom({ url, code, token });
  await host.send({ type: 'start' });
  host.close();
}

/** Runs in the page. */
function aim() {
  console.timeStamp('tap');
  if (!document.querySelector('[data-status]:not([data-guarded])')) return null;
  const goOn = document.querySelector('.room-game .round-actions [data-variant=primary]');
  const [control, move] = goOn ? [goOn] : window.player();
  const box = control?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, move };
}

/** Runs in the page. */
function isOver() {
  console.timeStamp('look');
  return document.querySelector('[data-status=won], [data-status=lost]') !== null;
}

/** Taps until the time is up, and marks each tap in the trace as `place: move`. */
async function play({ page, place, player }, until) {
  await page.evaluate(
    `window.nextControl = ${String(nextControl)}; window.player = ${player}; undefined`,
  );
  // Playwright's `evaluate` would run scripts of its own in the page.
  const devtools = await page.context().newCDPSession(page);
  async function inPage(code) {
    const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
      expression: `(${code})()`,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(`${place}: ${result.description}`);
    return result.value;
  }
  while (Date.now() < until) {
    const wasOver = await inPage(isOver);
    const target = await inPage(aim);
    if (!target) {
      await pause(100);
      continue;
    }
    await page.touchscreen.tap(target.x, target.y);
    await pause(MOVE_MS);
    const ends = !wasOver && (await inPage(isOver));
    if (ends) await pause(ENDING_MS - MOVE_MS);
    const move = wasOver ? DEALS : ends ? ENDS : target.move;
    if (move) await inPage(`() => console.timeStamp('idle ${place}: ${move}')`);
  }
}

/** Plays a game alone and in a room, beside the button, all at once so that noise falls on all. */
async function traceTaps(openProfile, { server, site, game }) {
  const pages = [];
  async function open(place, player, go) {
    const page = await (await openProfile({ serviceWorkers: 'block' })).newPage();
    await go(page);
    await page.waitForSelector('[data-status=playing]');
    pages.push({ page, place, player });
  }
  const button = () => [document.querySelector('button'), 'a tap'];
  await open('button', button, (page) => page.goto(`${site}/button/`));
  await open(`${game}, alone`, PLAYERS[game], (page) => page.goto(`/${game}/`));
  await open(`${game}, in a room`, PLAYERS[game], (page) => enterRoom(page, server, game));
  // What a page leaves until it has started.
  await pause(1500);

  const browser = pages[0].page.context().browser();
  await browser.startTracing(undefined, { categories: CATEGORIES });
  const until = Date.now() + SECONDS_A_GAME * 1000;
  await Promise.all(pages.map((each) => play(each, until)));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  for (const { page } of pages) await page.context().close();
  return tapsIn(traceEvents);
}

function reportTaps(taps) {
  const costOf = (name, span) =>
    median(taps.filter((tap) => tap.name === name).map((tap) => tap[span]));
  for (const name of [...new Set(taps.map((tap) => tap.name))].toSorted((a, b) =>
    a.localeCompare(b),
  )) {
    const most = name.endsWith(ENDS) || name.endsWith(DEALS) ? 3 : 2;
    const ratio = (span) => costOf(name, span) / costOf('button: a tap', span);
    const cost = (span) => `${costOf(name, span).toFixed(1)} ms, ${ratio(span).toFixed(2)}×`;
    const count = taps.filter((tap) => tap.name === name).length;
    const figure = `to paint ${cost('toPaint')}; to idle ${cost('toIdle')} (${count} taps)`;
    report(
      name,
      figure,
      !name.startsWith('button') && `to paint under ${most}×`,
      ratio('toPaint') < most,
    );
  }
  const shift = taps.reduce((sum, tap) => sum + tap.shift, 0);
  report('layout shift in play', shift.toFixed(4), 'under 0.01', shift < 0.01);
}

export function run(only) {
  if (only && !GAMES.includes(only)) {
    throw new Error(`There is no game "${only}". Choose from: ${GAMES.join(', ')}.`);
  }
  const playAll = (site, server) => async (openProfile) => {
    for (const game of only ? [only] : GAMES) {
      reportTaps(await traceTaps(openProfile, { site, server, game }));
    }
  };
  return withSite((site) =>
    withServer((server) => withPhone(playAll(site, server), (measure) => measure(server))),
  );
}
