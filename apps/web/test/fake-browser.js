import { vi } from 'vitest';
import { describeRelease } from '../build/release.ts';
import { startWorker } from '../service-worker/worker.ts';

export const ROOT = 'https://example.org/games/';

/** A small build with English and Spanish. Only `shared.js` is the same in every version. */
export async function buildRelease(version, more = []) {
  const page = (title, ...scripts) =>
    `<title>${title}</title>${scripts.map((name) => `<script src="/games/assets/${name}.js">`).join('')}</body>`;
  const texts = {
    'index.html': page('Home', 'shared', `en-${version}`),
    'word/index.html': page('Word', 'shared', `word-${version}`, `en-${version}`),
    '404.html': page('Not found', 'shared'),
    'es/index.html': page('Inicio', 'shared', `es-${version}`),
    'es/word/index.html': page('Palabra', 'shared', `word-${version}`, `es-${version}`),
    'manifest.webmanifest': `{"version":${version}}`,
    'assets/shared.js': 'shared',
  };
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const scripts = {
    word: ['en', 'es'],
    help: ['en', 'es'],
    fallback: ['en', 'es'],
    en: ['en'],
    es: ['es'],
    animales: ['es'],
  };
  for (const [name, usedBy] of Object.entries(scripts)) {
    const bytes = Buffer.from(`${name} ${version}`);
    files.push({ name: `assets/${name}-${version}.js`, bytes, usedBy });
  }
  files.push(...more);
  const { release, pages } = await describeRelease(files, '');
  const served = [...files, ...pages].map(({ name, bytes }) => [
    name.replace('index.html', ''),
    Buffer.from(bytes).toString(),
  ]);
  return { release, site: Object.fromEntries(served) };
}

export const html = (text, status = 200) =>
  new Response(text, { status, headers: { 'Content-Type': 'text/html' } });

/** Cache storage, tabs and a host in memory. `site` is what the host serves, or null offline. */
export function fakeBrowser(site) {
  const browser = {
    site,
    tabs: [''],
    caches: new Map(),
    requests: [],
    registration: { update: async () => {} },
  };

  vi.stubGlobal('fetch', async (request, options) => {
    if (!browser.site) throw new TypeError('Failed to fetch');
    const path = (request.url ?? request).slice(ROOT.length);
    browser.requests.push(path);
    const answer = browser.site[path] ?? (() => html('No such file', 404));
    return typeof answer === 'string' ? new Response(answer) : answer(options);
  });
  vi.stubGlobal('caches', {
    keys: async () => [...browser.caches.keys()],
    delete: async (name) => browser.caches.delete(name),
    match: async (url, { cacheName }) =>
      browser.caches.get(cacheName)?.get(url.slice(ROOT.length))?.(),
    async open(name) {
      if (!browser.caches.has(name)) browser.caches.set(name, new Map());
      const files = browser.caches.get(name);
      return {
        async put(url, response) {
          if (browser.isFull) throw new DOMException('Full', 'QuotaExceededError');
          const text = await response.text();
          files.set(url.slice(ROOT.length), () => new Response(text, response));
        },
      };
    },
  });

  browser.start = (release) => startIn(browser, release);
  browser.install = async (release) => {
    const worker = browser.start(release);
    await worker.send('install');
    return worker;
  };
  return browser;
}

function startIn(browser, release) {
  const listeners = {};
  const skipWaiting = vi.fn();
  const clients = {
    get: async () => {},
    matchAll: async () => browser.tabs.map((path, id) => ({ id, url: ROOT + path })),
  };
  const registration = Object.assign(browser.registration, { scope: ROOT });
  const addEventListener = (type, listener) => (listeners[type] = listener);
  startWorker({ registration, clients, skipWaiting, addEventListener }, release);

  async function send(type, details) {
    const pending = [];
    let answer;
    const respondWith = (value) => (answer = value);
    const ports = [{ postMessage: respondWith }];
    listeners[type]({ ...details, ports, respondWith, waitUntil: (work) => pending.push(work) });
    await Promise.all(pending);
    return answer;
  }
  const request = (path, mode, method = 'GET', cache = 'default') =>
    send('fetch', { request: { url: ROOT + path, mode, method, cache }, resultingClientId: 0 });

  return {
    send,
    request,
    skipWaiting,
    open: (path) => request(path, 'navigate'),
    reload: (path) => request(path, 'navigate', 'GET', 'no-cache'),
    ask: (data, from = '') => send('message', { data, source: { url: ROOT + from } }),
    text: async (path) => (await request(path, /^$|\/$/.test(path) ? 'navigate' : 'cors')).text(),
  };
}
