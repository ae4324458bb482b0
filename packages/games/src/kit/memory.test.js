import { expect, test, vi } from 'vitest';
import { count, countDefinition } from '../../test/count-game.jsx';
import { saveOf } from '../../test/render-game.jsx';
import { createMemoryHost, createMemoryStore } from './memory.ts';

const add = { type: 'add' };
const storeWith = (options) => createMemoryStore(countDefinition, createMemoryHost({}), options);

function deal(store) {
  store.next();
  return store.getState().round.view;
}

test('a seed fixes every round, and without one no two are alike', () => {
  const seeded = storeWith({ seed: 'a' });
  expect(seeded.getState().round).toBeNull();
  expect([deal(seeded).seed, deal(seeded).seed]).toEqual(['a', 'a/2']);
  expect(deal(storeWith()).seed).not.toBe(deal(storeWith()).seed);
});

test('options shape every round, and leave the player no choice', () => {
  const store = storeWith({ options: { target: 5 } });
  expect([deal(store).target, deal(store).target]).toEqual([5, 5]);
  expect([store.getState().mayChoose, storeWith().getState().mayChoose]).toEqual([false, true]);
});

test.each([
  ['parsed', (save) => save],
  ['as text', JSON.stringify],
])('a save is taken up %s, for the first round only', (_, form) => {
  const store = storeWith({ defaultSave: form(saveOf(count, count.deal('saved'), [add])) });
  expect(deal(store)).toMatchObject({ seed: 'saved', count: 1 });
  expect(deal(store).count).toBe(0);
});

test('each accepted move is told with its save, and the ending once', () => {
  const [onMove, onEnd] = [vi.fn(), vi.fn()];
  const store = storeWith({ seed: 'a', onMove, onEnd });
  store.next();
  for (const action of [add, { type: 'jump' }, add, add]) store.dispatch(action);
  const save = saveOf(count, count.deal('a'), [add, add]);
  expect(onMove.mock.calls.map(([{ actions }]) => actions.length)).toEqual([1, 2]);
  expect(onEnd).toHaveBeenCalledExactlyOnceWith({
    status: 'won',
    helped: false,
    view: store.getState().round.view,
    save,
  });
});

test('a host makes another game’s store once', () => {
  const host = createMemoryHost({});
  expect(host.storeFor(countDefinition)).toBe(host.storeFor(countDefinition));
});
