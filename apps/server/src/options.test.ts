import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { HELP, readOptions } from './options.ts';

const DAY_MS = 86_400_000;
const read = (env, ...args) => readOptions(args, 'dist', env);

test('every setting has a variable', () => {
  const env = {
    PARLOUR_PORT: '81',
    PARLOUR_HOST: '::1',
    PARLOUR_DIR: 'site',
    PARLOUR_DATA: 'kept',
    PARLOUR_REDIS: '',
    PARLOUR_PUBLIC_URL: 'https://games.example.org',
    PARLOUR_TRUST_PROXY: 'true',
    PARLOUR_HOST_KEY: 'open sesame\r',
    PARLOUR_KEEP_DAYS: '7',
    PARLOUR_MAX_ROOMS: '5',
    PARLOUR_MAX_STORAGE: '6',
    PARLOUR_NO_ROOMS: 'False',
    PARLOUR_NO_OPEN: '1',
  };
  const flags = HELP.match(/(?<=^ {2}(?:-\w, | {4})--)[\w-]+/gm).slice(0, -3);
  expect(flags.map((flag) => `PARLOUR_${flag.toUpperCase().replaceAll('-', '_')}`)).toEqual(
    Object.keys(env),
  );
  expect(read(env)).toMatchObject({
    port: 81,
    host: '::1',
    dir: resolve('site'),
    data: resolve('kept'),
    redis: undefined,
    publicUrl: 'https://games.example.org/',
    trustProxy: true,
    hostKey: 'open sesame',
    limits: { keepMs: 7 * DAY_MS, lifetimeMs: 7 * DAY_MS, rooms: 5, storageBytes: 6_000_000 },
    rooms: true,
    opensBrowser: false,
  });
  expect(read({ PARLOUR_FORCE: '1' }).force).toBe(false);
});

test('a flag wins over a variable, and PARLOUR_PORT over PORT', () => {
  expect(read({ PORT: '82' }).port).toBe(82);
  expect(read({ PORT: '82', PARLOUR_PORT: '83' }).port).toBe(83);
  expect(read({ PORT: 'junk' }, '-p', '84').port).toBe(84);
  expect(read({ PARLOUR_REDIS: 'redis://localhost' }, '--data', 'kept').redis).toBeUndefined();
});

test.each([
  [{ PORT: 'eighty' }, [], 'PORT must be a whole number from 0 to 65535, not "eighty".'],
  [{ PARLOUR_TRUST_PROXY: 'maybe' }, [], 'PARLOUR_TRUST_PROXY must be true or false, not "maybe".'],
  [{ PARLOUR_HOST_KEY: 'short' }, [], 'PARLOUR_HOST_KEY needs at least 8 characters.'],
  [{ PARLOUR_DATA: 'a', PARLOUR_REDIS: 'redis://b' }, [], 'by PARLOUR_DATA or by PARLOUR_REDIS'],
  [{}, ['--keep-days', '0'], '--keep-days must be a whole number from 1 to 36500, not "0".'],
  [{}, ['backup'], 'Use it as "parlour backup <file>".'],
  [{}, ['list', 'all'], 'Use it as "parlour list".'],
])('names the mistake in %j %j', (env, args, problem) => {
  expect(read(env, ...args).problem).toContain(problem);
});
