import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';

const later = () => Date.now() + 60_000;

/** What every store must do. `prepare` gives a function that opens one and the same store. */
export function testStore(prepare) {
  async function fresh() {
    const openStore = await prepare();
    const store = await openStore();
    const opened = [store];
    onTestFinished(() => opened[0].close());
    const reopen = async () => {
      await opened[0].close();
      return (opened[0] = await openStore());
    };
    return { store, reopen };
  }

  test('appends only at the end of a log, and reads from any place', async () => {
    const { store } = await fresh();
    await store.check();
    expect(await store.append('A', 1, ['gap'], later())).toBe(false);
    expect(await store.append('A', 0, ['a', 'ß 👩‍👩‍👧'], later())).toBe(true);
    for (const n of [0, 1, 3]) expect(await store.append('A', n, ['no'], later())).toBe(false);
    expect(await store.append('A', 2, 'cdefghijkl'.split(''), later())).toBe(true);
    expect(await store.append('AB', 0, ['other'], later())).toBe(true);
    expect(await store.read('A', 0, 3)).toEqual(['a', 'ß 👩‍👩‍👧', 'c']);
    expect(await store.read('A', 8, 99)).toEqual(['i', 'j', 'k', 'l']);
    expect([await store.read('A', 12, 9), await store.read('B', 0, 9)]).toEqual([[], []]);
  });

  test('lets exactly one of many writers have a place, with all of its entries', async () => {
    const { store } = await fresh();
    for (const n of [0, 2]) {
      const won = await Promise.all(
        Array.from({ length: 20 }, (_, w) => store.append('A', n, [`${w}`, `${w}`], later())),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await store.read('A', n, 99)).toEqual(Array(2).fill(`${won.indexOf(true)}`));
    }
  });

  test('keeps a room until the time given with its last entry', async () => {
    const { store } = await fresh();
    await store.append('KEPT', 0, ['a'], later());
    await store.append('KEPT', 1, ['b'], later());
    for (const room of ['GONE', 'USED']) {
      await store.append(room, 0, ['a'], later());
      await store.append(room, 1, ['b'], Date.now() + 20);
    }
    await sleep(40);
    expect(await store.read('GONE', 0, 9)).toEqual([]);
    expect(await store.append('USED', 2, ['c'], later())).toBe(false);
    expect(await store.append('USED', 0, ['new'], later())).toBe(true);
    expect(await store.read('USED', 0, 9)).toEqual(['new']);
    await store.sweep();
    expect(await store.usage()).toMatchObject({ rooms: 2, logs: 0 });
  });

  test('deletes a room for good', async () => {
    const { store } = await fresh();
    await store.append('A', 0, ['a', 'b'], later());
    await store.expire('A');
    await store.expire('NEVER');
    expect(await store.append('A', 2, ['c'], later())).toBe(false);
    expect([await store.read('A', 0, 9), await store.usage()]).toEqual([
      [],
      { rooms: 0, logs: 0, bytes: 0 },
    ]);
  });

  test('writes only after the entry that the writer saw last', async () => {
    const { store } = await fresh();
    await store.append('kind/a', 0, ['a', 'b', 'c'], later());
    for (const write of [store.append, store.replace]) {
      expect(await write('kind/a', 3, ['no'], later(), 'b')).toBe(false);
      expect(await write('kind/a', 2, ['no'], later(), 'b')).toBe(false);
    }
    expect(await store.append('kind/a', 3, [], later(), 'c')).toBe(true);
    expect(await store.replace('kind/a', 3, ['x'], later(), 'c')).toBe(true);
    expect(await store.append('kind/a', 1, ['y'], later(), 'x')).toBe(true);
    expect(await store.read('kind/a', 0, 9)).toEqual(['x', 'y']);
  });

  test('counts what it holds, and what a rewrite frees', async () => {
    const { store } = await fresh();
    await store.append('ZZZZZ', 0, ['a'], later());
    await store.append('classes/A', 0, ['x'.repeat(500_000)], later());
    const full = await store.usage();
    expect(full).toMatchObject({ rooms: 1, logs: 1 });
    expect(full.bytes).toBeGreaterThan(500_000);
    await store.replace('classes/A', 1, ['x'], later());
    expect((await store.usage()).bytes).toBeLessThan(50_000);
  });

  test('counts each share, through rewrites, deletions, expiry and a restart', async () => {
    const { store, reopen } = await fresh();
    const first = '{"share":7}';
    for (const name of ['ROOM', 'GONE', 'SOON', 'kind/a', 'kind/b'])
      await store.append(name, 0, [first], later());
    await store.append('NONE', 0, ['a'], later());
    await store.replace('kind/c', null, ['{"share":0}', 'ß'], later());
    await store.append('ROOM', 1, ['four'], later());
    await store.append('kind/a', 1, ['dropped'], later());
    await store.replace('kind/a', 2, ['mark'], later());
    await store.replace('kind/b', null, ['{"share":0}'], later());
    await store.expire('GONE');
    await store.append('SOON', 1, [], Date.now() - 1);
    await store.sweep();
    const again = await reopen();
    expect(await Promise.all([7, 0, 8].map((share) => again.usage(share)))).toEqual([
      { rooms: 1, logs: 1, bytes: 11 + 4 + 4 },
      { rooms: 0, logs: 2, bytes: 11 + 2 + 11 },
      { rooms: 0, logs: 0, bytes: 0 },
    ]);
  });

  test('has everything when it is opened again', async () => {
    const { store, reopen } = await fresh();
    await store.append('A', 0, ['a'], later());
    const again = await reopen();
    expect(await again.append('A', 1, ['b'], later())).toBe(true);
    expect(await again.read('A', 0, 9)).toEqual(['a', 'b']);
  });
}
