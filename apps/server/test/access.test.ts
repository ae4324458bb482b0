import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exchange, fetchServerStatus } from '../../web/src/features/logs/client.ts';
import { Owner } from '../src/owner.ts';
import { enter, joinAs, planOf, randomToken, requestRoom } from './support/clients.ts';
import { add } from './support/log-suite.ts';
import { scratchFolder, spawnServer, startServer } from './support/servers.ts';

const KEY = 'open sesame';
const newDevices = (portal) => ({
  portal,
  kind: 'devices',
  id: randomToken(),
  token: randomToken(),
});

describe('a host key', () => {
  test('is needed to make things and not to join them, and no secret is logged', async () => {
    const server = await spawnServer(['--data', scratchFolder(), '--trust-proxy'], {
      PARLOUR_HOST_KEY: KEY,
    });
    const { portal } = server;
    const [token, access] = [randomToken(), newDevices(portal)];
    expect((await fetchServerStatus(portal)).needsHostKey).toBe(true);
    for (const hostKey of [undefined, 'open barley']) {
      expect((await requestRoom(portal, token, planOf(), hostKey)).reason).toBe('host-key');
      expect((await exchange(access, { create: true, hostKey })).reason).toBe('host-key');
    }
    const { code } = await requestRoom(portal, token, planOf(), KEY);
    await joinAs('Annabel', portal, code);
    expect((await enter(portal, code, token)).view().isHost).toBe(true);
    await exchange(access, { create: true, hostKey: KEY });
    expect((await exchange(access, { commands: [add('a')] })).refusals).toEqual([null]);

    await server.stop('SIGTERM');
    const lines = server.printed().trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { level: 'info', url: `http://localhost:${server.port}/` },
      { msg: 'A room was opened.' },
      { msg: 'A log of devices was created.' },
      { msg: 'Stopping.' },
    ]);
    expect(server.printed()).not.toMatch(new RegExp(`Annabel|sesame|barley|${code}|[0-9a-f]{32}`));
  });

  test('cannot be guessed at speed', async () => {
    const limits = { wrongKeys: { burst: 1, perSecond: 0 } };
    const { portal } = await startServer({ limits, args: ['--host-key', KEY] });
    const reasons = [];
    for (const key of [undefined, 'a guess', KEY])
      reasons.push((await requestRoom(portal, randomToken(), planOf(), key)).reason);
    expect(reasons).toEqual(['host-key', 'host-key', 'too-many-tries']);
  });
});

describe('letting phones join', () => {
  const cookieFrom = async (link) =>
    (await fetch(link, { redirect: 'manual' })).headers.get('set-cookie')?.split(';')[0];

  test('is refused to anyone without the secret of the printed link', async () => {
    const { portal, ownerUrl } = await startServer();
    const link = ownerUrl.replace('localhost', '127.0.0.1');
    expect(await cookieFrom(`${link}0`)).toBeUndefined();
    const cookie = await cookieFrom(link);
    for (const headers of [{}, { cookie: `${cookie}0` }, { cookie, origin: 'http://localhost:1' }])
      expect((await fetch(`${portal}api/network`, { method: 'POST', headers })).status).toBe(403);
    const statusWith = async (headers) => (await fetch(`${portal}api/rooms`, { headers })).json();
    expect(await statusWith({ cookie })).toMatchObject({ isOwner: true, localOnly: true });
    expect(await statusWith({})).toMatchObject({ isOwner: false });
  });

  test('moves to every address on the same port, or stays as it was if it cannot', async () => {
    const http = createServer((_, response) => response.end('here'));
    onTestFinished(() => void http.close());
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const listening = { ...http.address(), base: '/' };
    const owner = new Owner(http, listening);
    // The test keeps to loopback, whatever is asked for. The first try fails.
    const listen = http.listen.bind(http);
    const asked = vi.spyOn(http, 'listen').mockImplementation((port) => listen(port, '127.0.0.1'));
    asked.mockImplementationOnce(
      () => (setImmediate(() => http.emit('error', new Error('busy'))), http),
    );

    await expect(owner.openToNetwork()).rejects.toThrow('unavailable');
    expect(listening.address).toBe('127.0.0.1');
    await Promise.all([owner.openToNetwork(), owner.openToNetwork()]);
    expect(asked.mock.calls).toEqual(
      ['0.0.0.0', '127.0.0.1', '0.0.0.0'].map((host) => [listening.port, host]),
    );
    expect(await (await fetch(`http://127.0.0.1:${listening.port}`)).text()).toBe('here');
  });
});
