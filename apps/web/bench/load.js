import { GAMES, LANGUAGE_FOLDERS, pause, slowDown, withPhone } from './harness.js';
import { compare, median, report } from './report.js';

const TURNS = 7;

/** Runs in the page before anything else, and keeps its figures in `window.loaded`. */
function watchLoad() {
  window.loaded = new Promise((resolve) => {
    const figures = { shift: 0 };
    const note = (name, time) => {
      figures[name] ??= time;
      // The wait lets a late font show any shift that it causes.
      const isStatic = location.pathname === '/heading/';
      if (figures.paint && (figures.ready || isStatic)) setTimeout(() => resolve(figures), 400);
    };
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName('first-contentful-paint');
      if (paint) note('paint', paint.startTime);
    }).observe({ type: 'paint' });
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) figures.shift += value;
    }).observe({ type: 'layout-shift' });
    new MutationObserver(() => note('ready', performance.now())).observe(document, {
      subtree: true,
      attributeFilter: ['data-status'],
    });
  });
}

async function visit(profile, name) {
  const page = await profile.newPage();
  await page.addInitScript(watchLoad);
  await slowDown(page, { network: true });
  // A new tab is still starting up, and would take the processor from the page.
  await pause(400);
  await page.goto(`/${name}/`, { waitUntil: 'commit' });
  return { page, figures: await page.evaluate(() => window.loaded) };
}

async function coldThenWarm(openProfile, name) {
  const profile = await openProfile();
  const { page, figures } = await visit(profile, name);
  if (GAMES.includes(name)) {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    // On a later day the worker is no longer running, so its start-up belongs in the figure.
    const devtools = await profile.newCDPSession(page);
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.stopAllWorkers');
    await page.close();
    figures.warm = (await visit(profile, name)).figures.ready;
  }
  await profile.close();
  return figures;
}

export function run() {
  return withPhone(async (openProfile) => {
    const games = LANGUAGE_FOLDERS.flatMap((folder) => GAMES.map((game) => folder + game));
    const names = ['heading', 'button', ...games];
    const visits = Object.fromEntries(names.map((name) => [name, []]));
    for (let turn = 0; turn < TURNS; turn++) {
      for (const name of names) visits[name].push(await coldThenWarm(openProfile, name));
    }

    const ms = (name, figure) => Math.round(median(visits[name].map((one) => one[figure])));
    report('a static heading paints', `${ms('heading', 'paint')} ms`);
    report('a React button takes input', `${ms('button', 'ready')} ms`);
    for (const game of games) {
      compare(`${game}: first paint`, ms(game, 'paint'), ms('heading', 'paint'), 1.5);
      compare(`${game}: takes input, cold`, ms(game, 'ready'), ms('button', 'ready'), 1.1);
      if (GAMES.includes(game)) {
        compare(`${game}: takes input, second visit`, ms(game, 'warm'), ms(game, 'ready'), 0.5);
      }
      const shift = Math.max(...visits[game].map((one) => one.shift));
      report(`${game}: worst layout shift`, shift.toFixed(4), 'under 0.01', shift < 0.01);
    }
  });
}
