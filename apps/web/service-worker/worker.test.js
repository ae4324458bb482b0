// @vitest-environment node
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isKept } from '../build/release.ts';
import { buildRelease, fakeBrowser, html, ROOT } from '../test/fake-browser.js';

const [one, two] = await Promise.all([buildRelease(1), buildRelease(2)]);
const cacheName = ({ release }) => `parlour ${ROOT} ${release.digest}`;
const isSpanish = (path) => /^es\/|\/(es|animales)-/.test(path);

afterEach(() => vi.unstubAllGlobals());

async function installed({ site, release }, tabs = ['']) {
  const browser = Object.assign(fakeBrowser(site), { tabs });
  return { browser, worker: await browser.install(release) };
}

async function expectWholeOffline(browser, worker, { site }) {
  browser.site = null;
  for (const path of Object.keys(site).filter((each) => !isSpanish(each))) {
    expect(await worker.text(path)).toBe(site[path]);
  }
}

describe('installing', () => {
  test.each([
    ['the old page', { 'word/': one.site['word/'] }],
    ['the old manifest', { 'manifest.webmanifest': one.site['manifest.webmanifest'] }],
    ['the home page for another page', { 'word/': two.site[''] }],
    ['the home page for a script', { 'assets/help-2.js': () => html(two.site['']) }],
    ['half a page', { 'word/': two.site['word/'].slice(0, -45) }],
    ['half a script', { 'assets/help-2.js': 'hel' }],
    ['no script', { 'assets/help-2.js': undefined }],
  ])('fails while the server serves %s, and succeeds after', async (_, faults) => {
    const { browser, worker } = await installed(one);
    browser.site = { ...two.site, ...faults };
    const failed = browser.start(two.release);
    await expect(failed.send('install')).rejects.toThrow('whole of this release');
    expect(failed.skipWaiting).not.toHaveBeenCalled();
    await expectWholeOffline(browser, worker, one);

    browser.site = two.site;
    const next = await browser.install(two.release);
    expect(next.skipWaiting).toHaveBeenCalled();
    await expectWholeOffline(browser, next, two);
  });

  test('downloads no file that an earlier release holds', async () => {
    const { browser } = await installed(one);
    Object.assign(browser, { site: two.site, requests: [] });
    await browser.install(two.release);
    expect(browser.requests).toContain('assets/word-2.js');
    expect(browser.requests).not.toContain('assets/shared.js');
  });

  test('copies no wrong file from an earlier release', async () => {
    const browser = fakeBrowser(two.site);
    browser.caches.set(`parlour ${ROOT} old`, new Map([['assets/shared.js', () => html('Home')]]));
    await expectWholeOffline(browser, await browser.install(two.release), two);
  });

  test("goes past a wrong answer in the browser's own cache", async () => {
    const script = (options) => (options?.cache === 'reload' ? new Response('shared') : html('?'));
    const site = { ...one.site, 'assets/shared.js': script };
    const { browser, worker } = await installed({ ...one, site });
    await expectWholeOffline(browser, worker, one);
  });

  test('accepts a page to which the server has added markup', async () => {
    const page = one.site['word/'].replace('</body>', '<script src="/guard.js"></script></body>');
    const { browser, worker } = await installed({ ...one, site: { ...one.site, 'word/': page } });
    browser.site = null;
    expect(await worker.text('word/')).toBe(page);
  });

  test('keeps a 404.html that answers 404', async () => {
    const site = { ...one.site, '404.html': () => html(one.site['404.html'], 404) };
    const { browser, worker } = await installed({ ...one, site });
    await expectWholeOffline(browser, worker, one);
    const response = await worker.open('nowhere/');
    expect([response.status, await response.text()]).toEqual([404, one.site['404.html']]);
  });

  test('does without a 404.html that the server withholds', async () => {
    const site = { ...one.site, '404.html': undefined };
    const { browser, worker } = await installed({ ...one, site });
    browser.site = null;
    expect(await worker.text('word/')).toBe(one.site['word/']);
    expect((await worker.open('nowhere/')).type).toBe('error');
  });
});

test('a feature is kept once its page is, and in each release after that', async () => {
  const [first, second] = await Promise.all(
    [1, 2].map((version) =>
      buildRelease(version, [
        { name: 'table/index.html', bytes: Buffer.from('<title>Table</title></body>') },
        { name: `assets/grid-${version}.js`, bytes: Buffer.from('grid'), features: ['table'] },
        { name: 'assets/cipher.js', bytes: Buffer.from('cipher'), features: ['sync'] },
      ]),
    ),
  );
  const { browser, worker } = await installed(first);
  const fetched = () => browser.requests.filter((path) => /table|grid|cipher/.test(path));
  expect([await worker.ask('keep'), fetched()]).toEqual([true, []]);

  await worker.text('table/');
  expect([await worker.ask('keep'), fetched()]).toEqual([true, ['table/', 'assets/grid-1.js']]);

  Object.assign(browser, { site: second.site, requests: [] });
  await browser.install(second.release);
  expect(new Set(fetched())).toEqual(new Set(['assets/grid-2.js', 'table/']));
});

describe('healing', () => {
  const spoil = (browser, path) => browser.caches.get(cacheName(one)).set(path, () => html('?'));

  test.each(['word/', 'assets/word-1.js'])('a wrong %s is replaced as it is used', async (path) => {
    const { browser, worker } = await installed(one);
    spoil(browser, path);
    expect(await worker.text(path)).toBe(one.site[path]);
    await expectWholeOffline(browser, worker, one);
  });

  test('a wrong file that no page has used is replaced when a page asks', async () => {
    const { browser } = await installed(one);
    spoil(browser, 'assets/help-1.js');
    const restarted = browser.start(one.release);
    expect(await restarted.ask('keep')).toBe(true);
    await expectWholeOffline(browser, restarted, one);
  });

  test('an emptied cache is not called ready until it is filled again', async () => {
    const { browser, worker } = await installed(one);
    browser.caches.clear();
    browser.site = null;
    expect(await worker.ask('keep')).toBe(false);
    browser.site = one.site;
    expect(await worker.ask('keep')).toBe(true);
    await expectWholeOffline(browser, worker, one);
  });

  test("a page that has lost its script gives way to the server's, which is not kept", async () => {
    const { browser, worker } = await installed(one);
    browser.caches.get(cacheName(one)).delete('assets/word-1.js');
    browser.site = two.site;
    expect(await worker.text('word/')).toBe(two.site['word/']);
    expect(await worker.text('assets/word-2.js')).toBe('word 2');
    browser.site = null;
    expect(await worker.text('word/')).toBe(one.site['word/']);
  });

  test('with storage full, the server still serves the game', async () => {
    const { browser, worker } = await installed(one);
    browser.caches.clear();
    browser.isFull = true;
    expect(await worker.text('word/')).toBe(one.site['word/']);
    expect(await worker.text('assets/word-1.js')).toBe('word 1');
    expect(await worker.ask('keep')).toBe(false);
  });
});

describe('other releases', () => {
  test.each([
    ['an update', [one, two], 'assets/help-1.js'],
    ['a rollback', [one, two, one], 'assets/help-2.js'],
  ])('after %s, an open tab keeps its files until it closes', async (_, builds, script) => {
    const browser = Object.assign(fakeBrowser(), { tabs: ['', 'word/'] });
    browser.caches.set('another site', new Map());
    let worker;
    for (const { site, release } of builds) {
      browser.site = site;
      worker = await browser.install(release);
    }
    await expectWholeOffline(browser, worker, builds.at(-1));
    expect(await worker.text(script)).toBe({ ...one.site, ...two.site }[script]);
    expect(await worker.ask('release')).toBe(builds.at(-1).release.digest);

    browser.tabs = [''];
    await worker.open('');
    expect([...browser.caches.keys()]).toEqual(['another site', cacheName(builds.at(-1))]);
  });

  test('a release that is being installed is not tidied away', async () => {
    const { browser, worker } = await installed(one);
    browser.registration.installing = {};
    browser.caches.set(cacheName(two), new Map());
    await worker.open('');
    expect(browser.caches.size).toBe(2);
  });

  test('a release that takes over while a page opens is not tidied away', async () => {
    const { browser, worker } = await installed(one);
    browser.caches.set(cacheName(two), new Map());
    const opening = worker.open('');
    browser.registration.active = {};
    await opening;
    expect(browser.caches.size).toBe(2);
  });

  test('HTML that an earlier release kept for a script is not served', async () => {
    const { browser, worker } = await installed(two);
    browser.caches.set(cacheName(one), new Map([['assets/help-1.js', () => html('Home')]]));
    browser.site = one.site;
    expect(await worker.text('assets/help-1.js')).toBe('help 1');
  });
});

describe('a reload', () => {
  /** What the browser does when the worker asks it to look for an update. */
  function hostUpdates(browser, site) {
    browser.site = site;
    browser.registration.update = async () => {
      const next = browser.start(two.release);
      const installing = Object.assign(new EventTarget(), {
        state: 'installing',
        postMessage: async (question, [port]) => port.postMessage(await next.ask(question)),
      });
      const become = (state) => () =>
        Object.assign(installing, { state }).dispatchEvent(new Event('statechange'));
      browser.registration.installing = installing;
      next.send('install').then(become('installed'), become('redundant'));
    };
  }

  test('gives the new release at once, where a link gives the stored one', async () => {
    const { browser, worker } = await installed(one);
    hostUpdates(browser, two.site);
    expect(await worker.text('word/')).toBe(one.site['word/']);
    expect(await (await worker.reload('word/')).text()).toBe(two.site['word/']);
    browser.site = null;
    expect(await worker.text('assets/word-2.js')).toBe('word 2');
  });

  test('is known by its address in a browser that does not mark it', async () => {
    const { browser, worker } = await installed(one, ['', 'word/#challenge=abc']);
    hostUpdates(browser, two.site);
    expect(await worker.text('word/')).toBe(two.site['word/']);
  });

  test('stays on this release while the new one is not whole', async () => {
    const { browser, worker } = await installed(one);
    hostUpdates(browser, { ...two.site, 'assets/word-2.js': undefined });
    expect(await (await worker.reload('word/')).text()).toBe(one.site['word/']);
  });

  test.each([
    ['is out of reach', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['never answers', () => new Promise(() => {})],
  ])('gives the stored page when the server %s', async (_, update) => {
    const { browser, worker } = await installed(one);
    browser.registration.update = update;
    expect(await (await worker.reload('word/')).text()).toBe(one.site['word/']);
  });
});

describe('languages', () => {
  test('a player of English downloads no Spanish until they open a Spanish page', async () => {
    const { browser, worker } = await installed(one);
    expect(browser.requests.filter(isSpanish)).toEqual([]);
    expect(await worker.ask('keep', 'es/word/')).toBe(true);
    browser.site = null;
    expect(await worker.text('es/')).toBe(one.site['es/']);
    expect(await worker.text('assets/animales-1.js')).toBe('animales 1');
  });

  test('a player of Spanish downloads no English, and offline is led to Spanish', async () => {
    const { browser, worker } = await installed(one, ['es/word/', 'stories/']);
    expect(browser.requests.filter((path) => /^$|^word|\/en-/.test(path))).toEqual([]);
    browser.site = null;
    expect(await worker.text('assets/word-1.js')).toBe('word 1');
    expect(await worker.text('assets/fallback-1.js')).toBe('fallback 1');
    const { headers } = await worker.open('word/?daily=2026-01-01');
    expect(headers.get('Location')).toBe(`${ROOT}es/word/?daily=2026-01-01`);
  });

  test('an update keeps a language that is in no open tab', async () => {
    const { browser } = await installed(one, ['es/']);
    Object.assign(browser, { site: two.site, tabs: [''] });
    const worker = await browser.install(two.release);
    await expectWholeOffline(browser, worker, two);
    expect(await worker.text('es/word/')).toBe(two.site['es/word/']);
  });
});

test('rooms, embeds, stories and anything but GET are left to the browser', async () => {
  const { worker } = await installed(one);
  for (const path of [
    'socket.io/?EIO=4',
    'api/rooms',
    'healthz',
    'embed/?game=word',
    'embed/parlour.js',
    'stories/',
  ]) {
    expect(await worker.open(path)).toBeUndefined();
    expect(await worker.request(path, 'cors')).toBeUndefined();
  }
  expect(await worker.request('any/other/address', 'cors')).toBeUndefined();
  expect(await worker.request('word/', 'navigate', 'POST')).toBeUndefined();
  expect(['embed/parlour.js', 'stories/index.html', 'icon.png'].filter(isKept)).toEqual([
    'icon.png',
  ]);
});
