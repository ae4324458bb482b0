import { afterEach, expect, test, vi } from 'vitest';
import { mapRequests, mapWithPauses, watchProgress } from './long-work.ts';

afterEach(() => vi.restoreAllMocks());

const numbers = (length) => [...Array(length).keys()];

async function withProgress(work) {
  const shares = [];
  const stop = watchProgress(({ share }) => shares.push(share));
  const mapped = await work().finally(stop);
  return { mapped, shares };
}

test.each([
  [1, []],
  [10, [0.3, 0.6, 0.9]],
])('ten items of %i ms each report %j, and keep their order', async (ms, shares) => {
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => time);
  const slowly = (item) => ((time += ms), item);
  expect(await withProgress(() => mapWithPauses('checking', numbers(10), slowly))).toEqual({
    mapped: numbers(10),
    shares,
  });
});

test('only a batch of requests is open at a time', async () => {
  let [open, most] = [0, 0];
  async function request(item) {
    most = Math.max(most, ++open);
    await Promise.resolve();
    open--;
    return item;
  }
  expect(await withProgress(() => mapRequests('saving', numbers(1000), request))).toEqual({
    mapped: numbers(1000),
    shares: [0.25, 0.5, 0.75],
  });
  expect(most).toBe(250);
});
