import { expect, test } from 'vitest';
import { createMemoryHost } from './memory.ts';
import { parsePreference } from './preference.ts';

const spec = {
  kind: 'choices',
  game: 'count',
  defaults: { pace: 'slow', best: 0 },
  allowed: { pace: ['slow', 'fast'], best: Number.isInteger },
};

test('missing fields take their defaults, and a later release’s are kept', () => {
  expect(parsePreference(spec, { best: 3, later: true })).toEqual({
    pace: 'slow',
    best: 3,
    later: true,
  });
});

test.each([[null], ['slow'], [[]], [{ pace: 'quick' }], [{ best: '3' }]])(
  '%j is damaged',
  (data) => {
    expect(parsePreference(spec, data)).toBeUndefined();
  },
);

test('a host in memory keeps one preference for a kind and game, and shares it with no other', () => {
  const [host, other] = [createMemoryHost({}), createMemoryHost({})];
  host.preference(spec).set({ best: 3 });
  expect(host.preference({ ...spec }).get()).toEqual({ pace: 'slow', best: 3 });
  expect(host.preference({ ...spec, kind: 'records' }).get().best).toBe(0);
  expect(other.preference(spec).get().best).toBe(0);
});
