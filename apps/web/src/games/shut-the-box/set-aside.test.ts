import { expect, it, vi } from 'vitest';
import { choices } from './choices.ts';
import { setAside } from './set-aside.ts';

const store = vi.hoisted(() => ({ getState: vi.fn(), setAside: vi.fn() }));
vi.mock('./store.ts', () => ({ store }));

it.each([
  ['leaves a crashed match', null, false, 0],
  [
    'sets a crashed daily aside, and still remembers the match',
    { origin: { kind: 'daily' } },
    true,
    1,
  ],
])('a fresh round %s', (_, occasion, match, calls) => {
  store.setAside.mockClear();
  store.getState.mockReturnValue({ occasion });
  choices.set({ match: true });
  setAside();
  expect(choices.get().match).toBe(match);
  expect(store.setAside).toHaveBeenCalledTimes(calls);
});
