import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { compress } from '../../web/build/compress.js';
import manifest from '../../web/package.json' with { type: 'json' };
import { COMMAND } from './support/build-command.js';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-command-'));
const dir = join(scratch, 'portal');
let server, printed, port;

const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

async function buildPortal({ base = '/', hash = 'a1' } = {}) {
  rmSync(dir, { recursive: true, force: true });
  const files = {
    'index.html': `<script type="module" src="${base}assets/home-${hash}.js"></script>`,
    'word/index.html': 'the word page',
    '404.html': 'the helpful page',
    'sw.js': 'the service worker',
    [`assets/home-${hash}.js`]: 'the script',
    '../private.txt': 'not for pupils',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  await compress(dir);
}

// Not fetch, which would tidy each address and unpack each body.
async function get(path, options = {}) {
  const sent = request({ host: '127.0.0.1', port, path, ...options }).end();
  const [response] = await once(sent, 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, ...response.headers, bytes, text: String(bytes) };
}

beforeAll(async () => {
  await buildPortal();
  server = spawn(process.execPath, [
    COMMAND,
    '--port',
    '0',
    '--dir',
    dir,
    '--data',
    join(scratch, 'rooms'),
  ]);
  printed = String(await once(server.stdout, 'data'));
  port = /:(\d+)\//.exec(printed)[1];
});
beforeEach(() => buildPortal());
afterAll(async () => {
  server.kill();
  await once(server, 'exit');
  rmSync(scratch, { recursive: true });
});

describe('the command', () => {
  test('prints its address, and keeps to this computer unless asked', () => {
    expect(printed).toContain(`Parlour is at http://localhost:${port}/ Only this computer`);
  });

  test('keeps the owner’s link out of a pipe, which is a log', () => {
    expect(printed).not.toMatch(/secret|[0-9a-f]{32}/);
    expect(printed).toContain('--host 0.0.0.0');
  });

  test('prints its help and its version', () => {
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
    expect(run('--', '-v')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });

  test.each([
    [['--prot', '80'], 'There is no option --prot.'],
    [['8080'], '"8080" is not an option.'],
    [['--port'], '--port needs a value, as in "--port 8080".'],
    [['--host', '--port', '80'], '--host needs a value'],
    [['--host='], '--host needs a value'],
    [['--port', 'eighty'], 'from 0 to 65535, not "eighty".'],
    [['--port=65536'], 'not "65536".'],
    [['--port', '-1'], 'not "-1".'],
    [['--help=yes'], '--help takes no value.'],
    [['--redis', 'localhost:6379'], '--redis needs an address such as redis://localhost:6379.'],
    [['--public-url', 'example.org'], '--public-url needs an address such as https://'],
    [['--max-rooms', '0'], 'above 0, not "0".'],
    [['--data', 'a', '--redis', 'redis://localhost'], 'by --data or by --redis, not both.'],
  ])('names the mistake in %j', (args, message) => {
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('says when the port is taken, and when there is nothing to serve', () => {
    expect(run('--port', port, '--dir', dir, '--no-rooms')).toMatchObject({
      status: 1,
      stderr: `parlour: Port ${port} is already in use. Stop what is using it, or try --port ${Number(port) + 1}.\n`,
    });
    expect(run('--dir', scratch).stderr).toContain(`There is no built portal in ${scratch}.`);
  });
});

describe('the server', () => {
  test('serves each page at its folder, and sends the bare name there with its query', async () => {
    expect(await get('/word/?daily')).toMatchObject({ status: 200, text: 'the word page' });
    expect(await get('/word?daily=1')).toMatchObject({ status: 302, location: '/word/?daily=1' });
    expect(await get('//word')).toMatchObject({ status: 302, location: '/word/' });
    expect(await get('/word/', { method: 'HEAD' })).toMatchObject({ status: 200, text: '' });
  });

  test('answers an unknown address with the helpful page and status 404', async () => {
    for (const path of ['/chess/', '/assets/old-z9.js', '/assets/']) {
      const expected = { status: 404, text: 'the helpful page', 'cache-control': 'no-cache' };
      expect(await get(path)).toMatchObject(expected);
    }
  });

  test('sends the smallest copy that the browser can read', async () => {
    const asking = (encodings) => get('/word/', { headers: { 'Accept-Encoding': encodings } });
    const [brotli, gzip] = [await asking('gzip, br'), await asking('gzip, deflate')];
    expect(String(brotliDecompressSync(brotli.bytes))).toBe('the word page');
    expect(String(gunzipSync(gzip.bytes))).toBe('the word page');
    expect(gzip).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': 'text/html;charset=utf-8',
      vary: 'Accept-Encoding',
    });
  });

  test('lets hashed files be kept for good, and has the rest checked each time', async () => {
    expect((await get('/assets/home-a1.js'))['cache-control']).toContain('immutable');
    for (const path of ['/', '/sw.js']) {
      const { etag, 'cache-control': caching } = await get(path);
      expect(caching).toBe('no-cache');
      expect((await get(path, { headers: { 'If-None-Match': etag } })).status).toBe(304);
    }
  });

  test('serves a portal that was built for a base path under that path', async () => {
    await buildPortal({ base: '/school/games/' });
    expect((await get('/school/games/word/')).text).toBe('the word page');
    expect((await get('/school/games/assets/home-a1.js'))['cache-control']).toContain('immutable');
    expect((await get('/school/games/word?a')).location).toBe('/school/games/word/?a');
    expect((await get('/school/games')).location).toBe('/school/games/');
    expect((await get('/')).location).toBe('/school/games/');
    expect((await get('/word/')).status).toBe(404);
  });

  test('refuses malformed requests, keeps to its folder, and carries on', async () => {
    for (const path of ['/%', '/%E0%A4%A', '/word/%00']) expect((await get(path)).status).toBe(400);
    for (const path of ['/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt']) {
      expect((await get(path)).status).toBe(404);
    }
    expect((await get(`/${'x'.repeat(5000)}`)).status).toBe(404);
    expect((await get('/', { method: 'POST' })).status).toBe(405);
    expect((await get('/word/', { headers: { Range: 'bytes=9-2' } })).text).toBe('the word page');
  });

  test('waits out a rebuild, then serves the new files', async () => {
    rmSync(dir, { recursive: true });
    expect((await get('/')).status).toBe(503);
    await buildPortal({ hash: 'b2' });
    expect((await get('/')).text).toContain('home-b2.js');
    expect((await get('/assets/home-b2.js')).text).toBe('the script');
  });
});
