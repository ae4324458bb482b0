import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exchange } from '../../web/src/features/logs/client.ts';
import { readOptions } from '../src/options.ts';
import { TASKS } from '../src/tasks.ts';
import { bareSocket, hostRoom } from './support/clients.ts';
import { add, idsOf, linkDevices } from './support/log-suite.ts';
import { moveStore } from './support/moving.ts';
import { runCommand, scratchFolder, spawnServer } from './support/servers.ts';

const FIXTURE = new URL('../fixtures/server-backup-1.jsonl', import.meta.url);

function perform(...args) {
  const options = readOptions(args, '.');
  return TASKS[options.task.name](options, options.task.argument);
}

function fileOf(bytes) {
  const file = join(scratchFolder(), 'parlour.backup');
  writeFileSync(file, bytes);
  return file;
}

test('a backup of a running server opens whole in another', () =>
  moveStore(['--data', scratchFolder()], ['--data', scratchFolder()]));

test('a backup of format 1, and its log of devices, opens whole', async () => {
  const data = scratchFolder();
  await perform('restore', fileOf(gzipSync(readFileSync(FIXTURE))), '--data', data);
  const { portal } = await spawnServer(['--data', data]);
  const page = await exchange({
    portal,
    kind: 'devices',
    id: 'a'.repeat(32),
    token: 'b'.repeat(32),
  });
  expect(page.entries).toEqual([{ id: 'first', data: 'c2VhbGVk' }]);
});

test('a restore overwrites only when told to, and devices then learn what was lost', async () => {
  const store = ['--data', scratchFolder()];
  const { access } = await linkDevices((await spawnServer(store)).portal, [add('a')]);
  const file = join(scratchFolder(), 'parlour.backup');
  await perform('backup', file, ...store);
  const { cursor } = await exchange(access, { commands: [add('b')] });

  await expect(perform('restore', file, ...store)).rejects.toThrow('Add --force');
  expect(idsOf(await exchange(access))).toEqual(['a', 'b']);
  await perform('restore', file, '--force', ...store);
  const page = await exchange(access, { cursor });
  expect([page.restarted, idsOf(page)]).toEqual([true, ['a']]);
});

test.each([
  ['is empty', () => '', 'damaged or cut off'],
  ['is cut off', (whole) => whole.subarray(0, -4), 'damaged or cut off'],
  ['has a changed byte', (whole) => whole.map((b, n) => (n === 99 ? b ^ 1 : b)), 'damaged'],
  ['ends in junk', (whole) => gzipSync(`${gunzipSync(whole).toString()}{"name":1}\n`), 'damaged'],
  ['is a player’s backup', () => '{"app":"parlour"}', 'not made by "parlour backup"'],
  ['is newer', () => gzipSync('{"parlour":"server-backup","format":2}\n[]\n'), 'newer Parlour'],
])('a file that %s changes nothing', async (_, spoil, message) => {
  const data = join(scratchFolder(), 'unmade');
  const file = fileOf(spoil(gzipSync(readFileSync(FIXTURE))));
  await expect(perform('restore', file, '--data', data)).rejects.toThrow(message);
  expect(existsSync(data)).toBe(false);
});

test('a wrong file or folder is named, and no other file is overwritten', async () => {
  const [data, file] = [scratchFolder(), fileOf('my notes')];
  expect(await runCommand(['backup', `${file}2`, '--data', data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Nothing is kept in ${data}.`),
  });
  await expect(perform('restore', `${file}2`, '--data', data)).rejects.toThrow(
    `${file}2 cannot be read`,
  );
  await expect(perform('backup', file, '--data', data)).rejects.toThrow('is no backup');
  expect(readFileSync(file, 'utf8')).toBe('my notes');
});

test('the operator lists what is kept, and deletes by its code', async () => {
  const store = ['--data', scratchFolder()];
  const { portal } = await spawnServer(store);
  const { code } = await hostRoom(portal);
  const { access } = await linkDevices(portal, [add('a', 'A'.repeat(50_000))]);
  expect((await perform('list', ...store)).split('\n')).toEqual([
    expect.stringMatching(/^Kind +Code +Size +Entries +Kept until$/),
    expect.stringMatching(new RegExp(`^devices +${access.id} +50\\.2 kB +2 +20\\d\\d-`)),
    expect.stringMatching(new RegExp(`^rooms +${code} `)),
    expect.stringMatching(/^2 things, 5\d\.\d kB, in /),
  ]);
  expect(await perform('delete', code.toLowerCase(), ...store)).toBe(`Deleted rooms/${code}`);
  await perform('delete', access.id, ...store);
  expect((await bareSocket(portal, { code })).denial).toBe('deleted');
  expect((await exchange(access)).reason).toBe('deleted');
  await expect(perform('delete', access.id, ...store)).rejects.toThrow('Nothing has the code');
  expect(await perform('list', ...store)).toContain('0 things');
});
