// What a year's work costs the gradebook: six classes of 35, beside the same classes with no work.
import { withPhone } from './harness.js';
import { median, report } from './report.js';

const WEEKS = [0, 40, 400];
const REPEATS = 5;

/** Runs in the page, and stores classes as the portal does: every pupil has done every week. */
export async function storeClasses({ weeks, ids = ['c1', 'c2', 'c3', 'c4', 'c5', 'c6'] }) {
  const words = 'oar keel mast sail bow stern deck hull rudder anchor'.split(' ');
  const list = {
    game: 'spell',
    language: 'en',
    marking: 2,
    entries: words.map((text) => ({ text })),
  };
  const opening = indexedDB.open('parlour');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction('items', 'readwrite');
  const put = (kind, id, data) =>
    transaction.objectStore('items').put({
      format: 1,
      kind: `class/${kind}`,
      id,
      life: 0,
      at: 1,
      data: { format: 1, id, ...data },
    });
  const dueOf = (week) =>
    new Date(Date.now() - (weeks - week - 1) * 7 * 86_400_000).toISOString().slice(0, 10);

  for (const id of ids) {
    put('class', id, { name: `Class ${id}`, isArchived: false, updatedAt: 1 });
    for (let week = 0; week < weeks; week++) {
      const work = {
        list: { ...list, name: `Week ${week + 1}` },
        listId: 'a',
        due: dueOf(week),
        group: '',
      };
      put('assignment', `${id}/a${week}`, { ...work, reports: [], updatedAt: 1 });
    }
    for (let number = 1; number <= 35; number++) {
      const groups = [{ group: '', from: '2000-01-01' }];
      put('pupil', `${id}/p${number}`, {
        name: `Pupil ${number}`,
        number,
        secret: '0000',
        groups,
        updatedAt: 1,
      });
      for (let week = 0; week < weeks; week++) {
        const score = 10 - ((number + week * number) % 5);
        const missed = words.slice(score).map((text) => ({ text, typed: [`${text}e`] }));
        const marks = { score, tried: 10, total: 10, right: words.slice(0, score), missed };
        put('marks', `${id}/p${number}/a${week}/t1`, {
          startedAt: week,
          day: dueOf(week),
          isTrickyOnly: false,
          reach: 10,
          ...marks,
        });
      }
    }
  }
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
}

/** Runs in the page, and notes when the class is first drawn. */
function noteOpening() {
  new MutationObserver(() => {
    if (document.querySelector('.class-facts')) window.openedAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

export function run() {
  return withPhone(async (newProfile) => {
    const profiles = [];
    for (const weeks of WEEKS) {
      const page = await (await newProfile({ serviceWorkers: 'block' })).newPage();
      await page.addInitScript(noteOpening);
      await page.goto('/class/');
      await page.locator('main button:enabled').waitFor();
      await page.evaluate(storeClasses, { weeks });
      profiles.push({ page, times: [] });
    }
    // In turns, so that a busy moment on the machine falls on every size alike.
    for (let turn = 0; turn < REPEATS; turn++) {
      for (const { page, times } of profiles) {
        await page.goto('/class/?id=c3');
        times.push(await (await page.waitForFunction(() => window.openedAt)).jsonValue());
        await page.goto('/favicon.svg');
      }
    }
    const [none, year, ten] = profiles.map(({ times }) => median(times));
    const figure = (ms, than) =>
      `${ms.toFixed(0)} ms, ${(ms / than).toFixed(2)}× ${than.toFixed(0)} ms`;
    report('Opening 40 weeks, beside none', figure(year, none), 'at most 2×', year <= 2 * none);
    report('Opening 400 weeks, beside 40', figure(ten, year), 'at most 10×', ten <= 10 * year);
  });
}
