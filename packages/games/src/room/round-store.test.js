import {
  dealRounds,
  openRoom,
  reduceRoom,
  roomRefusal,
  roomResults,
  roomView,
} from '@parlour/core/room';
import { shutTheBoxDefinition } from '../shut-the-box/index.ts';
import { simonDefinition } from '../simon/index.ts';
import { wordDefinition } from '../word/index.ts';
import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { createRoomRoundStore } from './round-store.ts';

const KIWI = { game: 'word', rounds: 1, options: { mode: 'classic' }, entries: [{ text: 'kiwi' }] };
const BOX = { game: 'shut-the-box', rounds: 1 };
const SIMON = { game: 'simon', rounds: 1, options: { goal: 8 } };
const guess = (letter) => ({ type: 'guess', letter });

/** Ann's round in a real room, over a line on which nothing is answered until `deliver`. */
function seat(definition, part, { pace = 'together', before = [], draft } = {}) {
  const plan = { pace, title: null, limitMs: null, hints: true, parts: [part] };
  let room = openRoom({ actor: 'host', at: 0, plan, rounds: dealRounds(plan, () => 'seed') });
  const state = createStore(() => ({}));
  function happen(actor, command) {
    const event = { ...command, actor, at: 0 };
    const refusal = roomRefusal(room, event);
    room = reduceRoom(room, event);
    state.setState({ view: roomView(room, 'ann'), results: roomResults(room, 'ann') });
    return refusal;
  }
  for (const name of ['ann', 'bob']) happen(name, { type: 'join', name });
  happen('host', { type: 'start' });
  before.forEach((action, index) => happen('ann', { type: 'move', round: 0, index, action }));

  const line = [];
  const send = (command) =>
    new Promise((answer) => line.push(() => answer(happen('ann', command))));
  const options = {
    connection: { ...state, send },
    round: 0,
    draft,
    onDraft: vi.fn(),
    onRoomRefusal: vi.fn(),
    describeHintCost: (cost) => `Half of the ${cost}`,
  };
  const store = createRoomRoundStore(definition, options);
  const events = [];
  store.onEvent((event) => events.push(event.reason ?? event.hint ?? event.type));
  return {
    ...store,
    ...options,
    stop: store.follow(),
    events,
    happen,
    shown: () => store.getState().round,
    played: () => room.players[0].play.actions,
    deliver: async () => {
      while (line.length > 0) {
        line.shift()();
        await new Promise((done) => setTimeout(done));
      }
    },
  };
}

test('letters typed ahead of a slow line are played in order, past one that is refused', async () => {
  const { dispatch, deliver, shown, events } = seat(wordDefinition, KIWI);
  for (const letter of 'kk1iz') dispatch(guess(letter));
  expect(shown().view.tried).toEqual([]);
  await deliver();
  expect(shown()).toMatchObject({ live: true, finished: null, view: { tried: ['k', 'i', 'z'] } });
  expect(events).toEqual(['dealt', 'moved', 'not-a-letter', 'moved', 'moved']);
});

test('shut cards show at once, and are not shown again when the answer comes', async () => {
  const { dispatch, setDraft, deliver, shown, events, played, onDraft } = seat(
    shutTheBoxDefinition,
    BOX,
    { before: [{ type: 'roll' }] },
  );
  const [tiles] = shown().view.choices;
  setDraft(tiles);
  dispatch({ type: 'shut', tiles }, []);
  const { view } = shown();
  expect([view.phase, played().length, onDraft.mock.calls]).toEqual(['roll', 1, [[tiles], [[]]]]);
  await deliver();
  expect(shown().view).toBe(view);
  expect([events, played().length]).toEqual([['moved'], 2]);
});

test("Simon's pads answer at once, however far behind the server is", async () => {
  const { dispatch, deliver, shown, played } = seat(simonDefinition, SIMON);
  dispatch({ type: 'next' });
  await deliver();
  const [{ pad }] = shown().view.cues;
  for (const action of [{ type: 'shown' }, { type: 'press', pad }, { type: 'next' }])
    dispatch(action);
  expect([shown().view.phase, played().length]).toEqual(['cleared', 1]);
  await deliver();
  expect(shown().view).toMatchObject({ phase: 'showing', length: 2 });
});

test('a reload in the middle of a sequence pauses it', async () => {
  const { deliver, shown } = seat(simonDefinition, SIMON, {
    before: [{ type: 'next' }, { type: 'shown' }],
  });
  await deliver();
  expect(shown().view.phase).toBe('paused');
});

test('a move that was shown and then refused is taken back, with those behind it', async () => {
  const { dispatch, deliver, shown, happen, played, onRoomRefusal } = seat(
    shutTheBoxDefinition,
    BOX,
    { before: [{ type: 'roll' }] },
  );
  const { view, signal } = shown();
  dispatch({ type: 'shut', tiles: view.choices[0] });
  dispatch({ type: 'roll' });
  happen('host', { type: 'pause', on: true });
  await deliver();
  expect([shown().view, signal.aborted, played().length]).toEqual([view, true, 1]);
  expect(onRoomRefusal.mock.calls).toEqual([['paused']]);
});

test("another tab's move is followed, and is never played over", async () => {
  const { dispatch, deliver, shown, happen } = seat(wordDefinition, KIWI);
  happen('ann', { type: 'move', round: 0, index: 0, action: guess('k') });
  expect(shown().view.tried).toEqual(['k']);
  dispatch(guess('z'));
  happen('ann', { type: 'move', round: 0, index: 1, action: guess('i') });
  await deliver();
  expect(shown().view.tried).toEqual(['k', 'i']);
});

test('a kept draft comes back, and a hint comes from the server', async () => {
  const { hint, deliver, shown, events } = seat(wordDefinition, KIWI, { draft: ['k'] });
  expect(shown().draft).toEqual(['k']);
  hint();
  await deliver();
  expect([events, shown().helped]).toEqual([['dealt', ['i']], true]);
});

test('a round has its deal for a review only once it is revealed', async () => {
  const finish = async (pace) => {
    const { dispatch, deliver, shown } = seat(wordDefinition, KIWI, { pace });
    for (const letter of 'kiw') dispatch(guess(letter));
    await deliver();
    return shown().finished?.deal.word;
  };
  expect([await finish('together'), await finish('own')]).toEqual([undefined, 'kiwi']);
});

test('a screen that has gone sends nothing more', async () => {
  const { dispatch, deliver, stop, played, shown } = seat(wordDefinition, KIWI);
  for (const letter of 'ki') dispatch(guess(letter));
  stop();
  dispatch(guess('w'));
  await deliver();
  expect([played(), shown().signal.aborted]).toEqual([[guess('k')], true]);
});

test('a waiting move that a pause or the reveal overtakes is reported, though its screen has gone', async () => {
  for (const [command, reason] of [
    [{ type: 'pause', on: true }, 'paused'],
    [{ type: 'reveal', round: 0 }, 'out-of-date'],
  ]) {
    const { dispatch, deliver, stop, happen, onRoomRefusal } = seat(wordDefinition, KIWI);
    dispatch(guess('k'));
    happen('host', command);
    stop();
    await deliver();
    expect(onRoomRefusal.mock.calls).toEqual([[reason]]);
  }
});

test('a hint has a price until it is paid, and Simon offers none', async () => {
  const { hint, hintCost, deliver } = seat(wordDefinition, KIWI);
  expect(hintCost().text).toBe('Half of the round');
  hint();
  await deliver();
  expect(hintCost()).toBeUndefined();
  expect(seat(simonDefinition, SIMON).getState().mayHint).toBe(false);
});
