import { expect } from 'vitest';
import { exchange } from '../../../web/src/features/logs/client.ts';
import { randomToken } from './clients.ts';

export const add = (id, data = 'AAAA') => ({ id, command: { type: 'add', data } });
export const rewrite = (id, through) => ({ id, command: { type: 'rewrite', through } });
export const idsOf = ({ entries }) => entries.map(({ id }) => id);

/** A new log of linked devices, and what opens it. */
export async function linkDevices(portal, commands = []) {
  const access = { portal, kind: 'devices', id: randomToken(), token: randomToken() };
  const page = await exchange(access, { create: true, commands });
  expect(page).toHaveProperty('cursor');
  return { access, cursor: page.cursor };
}
