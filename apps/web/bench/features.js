// Each feature outside a game, as a user meets it, on a usual input and on ten times as much.
import { simon } from '@parlour/core';
import { finishedRound, outboxEntries } from '../test/finished-rounds.js';
import { rowsXml, workbook } from '../test/workbook.js';
import { storeClasses } from './class.js';
import { withPhone, withServer } from './harness.js';
import { entriesOf, fileOnDisk, ROUNDS, SEED } from './inputs.js';
import { median, report } from './report.js';
import { backupFile, IMPORTED, newPage, sampleBackup } from './storage.js';

const REPEATS = 3;
/** Work that takes longer than this must show its progress, and have no task over the next. */
const QUICK_MS = 1000;
const LONGEST_TASK_MS = 100;

const DOWNLOADED = '[data-downloaded]';

/** Runs in the page. The clock starts at the navigation, and again at each click or choice of a file. */
function watch() {
  const seen = { began: 0, tasks: [], showedProgress: false };
  for (const type of ['click', 'change'])
    addEventListener(type, ({ isTrusted }) => (isTrusted || type === 'change') && begin(), true);
  function begin() {
    delete document.documentElement.dataset.downloaded;
    Object.assign(seen, { began: performance.now(), showedProgress: false });
  }
  const addressOf = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (file) => {
    document.documentElement.dataset.downloaded = '';
    return addressOf(file);
  };
  const tasks = new PerformanceObserver((list) => seen.tasks.push(...list.getEntries()));
  tasks.observe({ type: 'longtask' });

  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (root, selector) => {
    const inner = root?.querySelector('iframe, parlour-game');
    if (!inner) return root?.querySelector(selector);
    return find(inner.shadowRoot ?? inner.contentDocument, selector);
  };
  window.timeUntil = async (selector) => {
    for (; !find(document, selector); await painted())
      seen.showedProgress ||= document.querySelector('progress') !== null;
    await painted();
    const own = [...seen.tasks, ...tasks.takeRecords()].filter(
      ({ startTime, duration }) => startTime + duration > seen.began,
    );
    return {
      ms: performance.now() - seen.began,
      task: Math.max(0, ...own.map(({ duration }) => duration)),
      showedProgress: seen.showedProgress,
    };
  };
}

const until = (page, selector) => page.evaluate((name) => window.timeUntil(name), selector);

async function open(page, address, selector = '[data-start=done]') {
  await page.goto(address, { waitUntil: 'commit' });
  return until(page, selector);
}

async function press(page, name, selector) {
  await page.getByRole('button', { name }).first().click();
  return until(page, selector);
}

async function choose(page, address, file, selector) {
  await open(page, address, '[type=file]:enabled');
  await page.locator('[type=file]').setInputFiles(file);
  return until(page, selector);
}

async function readFile(page, name, content) {
  // Or the last list would be back in the box, as a draft.
  await open(page, '/privacy/');
  await page.evaluate(() => [localStorage, sessionStorage].forEach((drafts) => drafts.clear()));
  return choose(page, '/create/', fileOnDisk(name, content), '.rows tbody tr');
}

const PAGES = {
  '': '[data-start=done]',
  'daily/': '[data-start=done]',
  'stats/': '.history li',
  'settings/': '[type=file]:enabled',
};
const OTHER_PAGES = 'teach create print class pupil report host join table link privacy'.split(' ');

const LISTS = {
  'list.txt': (rows) => rows.map(([text, clue], n) => `${n + 1}. ${text} - ${clue}`).join('\n'),
  'list.csv': (rows) => ['Word,Clue', ...rows.map((row) => `"${row.join('","')}"`)].join('\r\n'),
  'list.xlsx': (rows) => workbook({ Words: rowsXml([['Word', 'Clue'], ...rows]) }),
};

const EMBEDS = {
  element: '<script type="module" src="/embed/parlour.js"></script><parlour-game game="word">',
  iframe: '<iframe src="/embed/?game=word" width="380" height="740"></iframe>',
};

/**
 * Each scene has a profile for each size, and takes its steps in order. A step gives its timing.
 * One that is marked `once` changes the profile, and so cannot be repeated.
 */
const scenesOf = (backup, fresh) => [
  {
    sizes: [2000, 20_000],
    unit: 'results',
    steps: [
      [
        'Importing',
        (page, size) => choose(page, '/settings/', backupFile(backup, size), IMPORTED),
        'once',
      ],
      [
        'Importing again',
        (page, size) => choose(page, '/settings/', backupFile(backup, size), IMPORTED),
        'once',
      ],
      ['Exporting', (page) => press(page, 'Export a backup', DOWNLOADED), 'once'],
      ...Object.entries(PAGES).map(([path, shown]) => [
        `Opening /${path}`,
        (page) => open(page, `/${path}`, shown),
      ]),
      [
        'Offering a link',
        (page) => press(page, 'Link another device', '[data-device-link]'),
        'once',
      ],
      [
        'Reading a link',
        async (page) => {
          const link = await page.locator('[data-device-link]').getAttribute('data-device-link');
          page.linked = await fresh();
          return open(page.linked, link, '.sync-join ul');
        },
        'once',
      ],
      ['Linking', (page) => press(page.linked, 'Link this device', '.sync-join > a'), 'once'],
    ],
  },
  {
    sizes: [500, 5000],
    unit: 'entries',
    steps: [
      ...Object.entries(LISTS).map(([name, write]) => [
        `Reading ${name}`,
        (page, size) => readFile(page, name, write(entriesOf(size).map(Object.values))),
      ]),
      [
        'Reading a workbook of ten such sheets',
        (page, size) => {
          const rows = rowsXml(entriesOf(size).map(Object.values));
          const sheets = Array.from({ length: 10 }, (_, n) => [`Term ${n + 1}`, rows]);
          return readFile(page, 'terms.xlsx', workbook(Object.fromEntries(sheets)));
        },
        'once',
      ],
      ['Saving it to share', (page) => press(page, 'Save and share', 'dialog[open]'), 'once'],
      [
        'A worksheet of one in 25',
        (page, size) => open(page, `/print/?shuffle=1&count=${size / 25}`, '.worksheet li'),
      ],
    ],
  },
  {
    sizes: [40, 400],
    unit: 'weeks of a class of 35',
    setUp: async (page, weeks) => {
      await open(page, '/class/', 'main button:enabled');
      await page.evaluate(storeClasses, { weeks, ids: ['c1'] });
      await open(page, '/class/?id=c1', '.class-facts');
    },
    steps: [
      ['Exporting to Excel', (page) => press(page, 'Export to Excel', DOWNLOADED)],
      [
        'Importing its backup',
        async (page) => {
          await open(page, '/settings/');
          const [file] = await Promise.all([
            page.waitForEvent('download'),
            press(page, 'Export a backup', DOWNLOADED),
          ]);
          return choose(await fresh(), '/settings/', await file.path(), IMPORTED);
        },
        'once',
      ],
    ],
  },
  ...Object.entries(ROUNDS).map(([game, { sizes, unit, roundOf }]) => ({
    sizes,
    unit,
    setUp: async (page, size) => {
      const [entry] = outboxEntries([{ ...finishedRound(simon, SEED), ...roundOf(size) }]);
      await open(page, '/privacy/');
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
    },
    steps: [
      [
        `Reviewing ${game}`,
        async (page) => {
          await open(page, '/stats/', '.history li');
          return press(page, /^Review/, 'dialog[open]');
        },
      ],
    ],
  })),
  {
    sizes: [0],
    unit: 'results',
    steps: OTHER_PAGES.map((path) => [`Opening /${path}/`, (page) => open(page, `/${path}/`)]),
  },
  {
    sizes: [1],
    unit: 'game on a page',
    steps: Object.entries(EMBEDS).map(([kind, body]) => [
      `Starting an ${kind}`,
      async (page) => {
        await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body }));
        return open(page, '/blog', '[data-game][data-status]');
      },
    ]),
  },
];

function reportStep(what, timings) {
  const [times, tasks] = ['ms', 'task'].map((figure) =>
    timings.map((runs) => Math.round(median(runs.map((each) => each[figure])))),
  );
  const isUsable = (runs, at) =>
    times[at] <= QUICK_MS ||
    (tasks[at] <= LONGEST_TASK_MS && runs.every((each) => each.showedProgress));
  const growth = times.at(-1) / times[0];
  const figure = [
    `${times.join(' / ')} ms`,
    times.length > 1 && `${growth.toFixed(1)}×`,
    `longest task ${tasks.at(-1) || 'under 50'} ms`,
    timings.at(-1)[0].showedProgress && 'with progress',
  ];
  const target = 'linear; within 1 s, or usable';
  report(what, figure.filter(Boolean).join(', '), target, growth <= 10 && timings.every(isUsable));
}

export function run() {
  return withPhone(async (newProfile) => {
    async function fresh() {
      const page = await newPage(newProfile);
      await page.addInitScript(watch);
      return page;
    }
    const sampled = await newPage(newProfile);
    const backup = await sampleBackup(sampled);
    const browser = sampled.context().browser();
    console.log(`  SEED=${SEED}`);
    for (const { sizes, unit, setUp, steps } of scenesOf(backup, fresh)) {
      await Promise.all(browser.contexts().map((context) => context.close()));
      const pages = await Promise.all(sizes.map(fresh));
      for (const [at, page] of pages.entries()) await setUp?.(page, sizes[at]);
      console.log(`  With ${sizes.join(' / ')} ${unit}:`);
      for (const [what, step, once] of steps) {
        const timings = sizes.map(() => []);
        // In turns, so that a busy moment on the machine falls on every size alike.
        for (let turn = 0; turn < (once ? 1 : REPEATS); turn++)
          for (const [at, page] of pages.entries()) timings[at].push(await step(page, sizes[at]));
        reportStep(what, timings);
      }
    }
  }, withServer);
}
