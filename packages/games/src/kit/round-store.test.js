import { begin } from '@parlour/core';
import { expect, test, vi } from 'vitest';
import { count, countDefinition } from '../../test/count-game.jsx';
import { createLocalStore, latestOnly } from './round-store.ts';

const add = { type: 'add' };
const round = (id, draft) => ({
  id,
  helped: false,
  draft,
  playthrough: begin(count, count.deal(id)),
});
const settled = () => new Promise((resolve) => setTimeout(resolve));

function setUp({ definition, owner } = {}) {
  const log = [];
  const host = { reportFailure: vi.fn() };
  const store = createLocalStore({ ...countDefinition, ...definition }, host, {
    next() {},
    onChange: (_, cause) => log.push(`owner: ${cause}`),
    ...owner,
  });
  const events = [];
  store.subscribe(() => log.push('screen'));
  store.onEvent((event) => {
    events.push(event);
    log.push(`event: ${event.type}`);
  });
  return { store, host, log, events, shown: () => store.getState().round };
}

test('the owner hears of a change first, then the screen, then the listeners', () => {
  const { store, log } = setUp();
  store.startRound(round('a'));
  store.dispatch(add);
  store.setDraft('x');
  store.startRound(round('b'));
  expect(log.join(', ')).toBe(
    'owner: dealt, screen, owner: moved, screen, event: moved, owner: edited, screen, owner: dealt, screen, event: dealt',
  );
});

test('a refusal is an event, and changes neither the round nor its draft', () => {
  const { store, events, shown } = setUp();
  store.startRound(round('a', 'kept'));
  const before = shown();
  store.dispatch({ type: 'jump' }, '');
  expect(events).toEqual([{ type: 'refused', action: { type: 'jump' }, reason: 'malformed' }]);
  expect(shown()).toBe(before);
  store.dispatch(add, '');
  expect(shown().draft).toBe('');
});

test('the deal and the moves are shown only once the round is over', () => {
  const { store, shown } = setUp();
  store.startRound(round('a'));
  store.dispatch(add);
  expect(shown()).toMatchObject({ live: true, finished: null });
  store.dispatch(add);
  expect(shown().finished.actions).toEqual([add, add]);
});

test('a new round aborts the signal of the old', () => {
  const { store, shown } = setUp();
  store.startRound(round('a'));
  const { signal } = shown();
  store.dispatch(add);
  expect(signal.aborted).toBe(false);
  store.startRound(round('b'));
  expect([signal.aborted, shown().signal.aborted]).toEqual([true, false]);
});

test('a restored round takes its action in silence, and a damaged draft is dropped', () => {
  const { store, log, shown } = setUp({ definition: { actionOnRestore: () => add } });
  store.restore(round('a', 42));
  expect(shown()).toMatchObject({ view: { count: 1 }, draft: '', live: false });
  expect(log).toEqual(['screen']);
});

test('input is dropped before there is a round, and when the owner says so', async () => {
  const { store, log } = setUp({ owner: { acceptsInput: () => false } });
  store.dispatch(add);
  store.restore(round('a'));
  store.dispatch(add);
  store.setDraft('x');
  store.hint();
  await settled();
  expect(log).toEqual(['screen']);
});

test('a hint marks the round as helped', async () => {
  const { store, events, shown } = setUp();
  store.startRound(round('a'));
  store.hint();
  await settled();
  expect(events).toEqual([{ type: 'hinted', hint: 2 }]);
  store.dispatch(add);
  expect(shown().helped).toBe(true);
});

test.each([
  ['there is none', { hint: () => null }, (store) => store.hint(), ['hinted']],
  ['hints are not allowed', {}, (store) => [store.permit({ mayHint: false }), store.hint()], []],
  ['the player has moved on', {}, (store) => [store.hint(), store.dispatch(add)], ['moved']],
])('a hint is no help if %s', async (_, definition, ask, types) => {
  const { store, events, shown } = setUp({ definition });
  store.startRound(round('a'));
  ask(store);
  await settled();
  expect(events.map(({ type }) => type)).toEqual(types);
  expect(shown().helped).toBe(false);
});

test('a coach that fails to load is reported', async () => {
  const error = new Error('Offline');
  const { store, host } = setUp({ definition: { hint: () => Promise.reject(error) } });
  store.startRound(round('a'));
  store.hint();
  await settled();
  expect(host.reportFailure).toHaveBeenCalledExactlyOnceWith(error);
});

test('of several deals the latest is taken, and at once if it is there', async () => {
  const taken = [];
  const whenDealt = latestOnly(vi.fn());
  whenDealt(Promise.resolve('slow'), (deal) => taken.push(deal));
  whenDealt('quick', (deal) => taken.push(deal));
  expect(taken).toEqual(['quick']);
  await settled();
  expect(taken).toEqual(['quick']);
});
