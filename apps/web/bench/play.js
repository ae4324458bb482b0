import { nextControl } from '../e2e/support/next-control.js';
import { GAMES, pause, slowDown, withPhone } from './harness.js';
import { compare, median, quantile, report } from './report.js';

const TAPS = 60;
const ANIMATED_FREELY = ['transform', 'translate', 'rotate', 'scale', 'opacity'];

/** Runs in the page, and keeps its figures in `window.played`. */
function watchPlay() {
  const played = (window.played = { taps: {}, tasks: [0], shift: 0, animated: [] });
  const observe = (options, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(options);
  // The browser reports no event under 16 ms, and rounds the rest to 8 ms.
  observe({ type: 'event', durationThreshold: 16 }, ({ interactionId: id, duration }) => {
    if (id) played.taps[id] = Math.max(played.taps[id] ?? 0, duration);
  });
  observe({ type: 'longtask' }, ({ duration }) => played.tasks.push(duration));
  observe({ type: 'layout-shift' }, ({ value, hadRecentInput }) => {
    if (!hadRecentInput) played.shift += value;
  });
  addEventListener('transitionrun', ({ propertyName }) => played.animated.push(propertyName));
  addEventListener('animationstart', ({ target }) => {
    const frames = target.getAnimations({ subtree: true }).flatMap((a) => a.effect.getKeyframes());
    const names = frames.flatMap((frame) => Object.keys(frame));
    played.animated.push(...names.filter((name) => !/offset|easing|composite/i.test(name)));
  });
}

/** Runs in the page. Playwright's own locators would add long tasks of theirs. */
function pointAtNext() {
  const box = window.nextControl()?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

async function tapNext(page) {
  let point;
  while (!(point = await page.evaluate(pointAtNext))) await pause(200);
  await page.touchscreen.tap(...point);
  // Long enough for a roll or a flip to finish, and not to be taken for a double tap.
  await pause(650);
}

async function tapThrough(openProfile, name, findNext) {
  const profile = await openProfile({ serviceWorkers: 'block' });
  const page = await profile.newPage();
  await page.goto(`/${name}/`, { waitUntil: 'networkidle' });
  await page.evaluate(`window.nextControl = ${String(findNext)}; undefined`);
  await slowDown(page);
  await page.evaluate(watchPlay);
  for (let tap = 0; tap < TAPS; tap++) await tapNext(page);
  const { taps, ...played } = await page.evaluate(() => window.played);
  await profile.close();

  const reported = Object.values(taps);
  const times = [...reported, ...Array(Math.max(0, TAPS - reported.length)).fill(16)];
  return { ...played, usual: median(times), slow: quantile(times, 0.949) };
}

export function run() {
  return withPhone(async (openProfile) => {
    const button = await tapThrough(openProfile, 'button', () => document.querySelector('button'));
    report('a React button: tap to paint', `median ${button.usual} ms, 95% ${button.slow} ms`);
    for (const game of GAMES) {
      const { usual, slow, tasks, shift, animated } = await tapThrough(
        openProfile,
        game,
        nextControl,
      );
      const longest = Math.round(Math.max(...tasks));
      const costly = [...new Set(animated)].filter((name) => !ANIMATED_FREELY.includes(name));
      compare(`${game}: tap to paint, median`, usual, button.usual, 2);
      compare(`${game}: tap to paint, 95%`, slow, button.slow, 2.5);
      report(
        `${game}: tasks over 50 ms`,
        longest ? `${tasks.length - 1}, the longest ${longest} ms` : 'none',
        'none',
        !longest,
      );
      report(`${game}: layout shift in play`, shift.toFixed(4), 'under 0.01', shift < 0.01);
      report(`${game}: other animated properties`, costly.join(', ') || 'none', 'none', !costly[0]);
    }
  });
}
