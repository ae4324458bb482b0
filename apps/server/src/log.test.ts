import { expect, test } from 'vitest';
import { Log } from './log.ts';

test('a long replay lets other work run between its slices', async () => {
  const texts = Array.from({ length: 21 }, (_, n) => String(n));
  const store = { read: async (_, n, limit) => texts.slice(n, n + limit) };
  const seenByOthers = [];
  const log = new Log(
    { store, holdInMemory() {} },
    {
      open: () => [],
      replay(replayed, text) {
        // Each entry outlasts a slice, however fast the machine.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
        setImmediate(() => seenByOthers.push(replayed.length));
        replayed.push(text);
        return { state: replayed };
      },
    },
  );
  await log.read();
  expect(log.state).toEqual(texts.slice(1));
  expect(seenByOthers).toEqual(texts.slice(1, -1).map(Number));
});
