import {
  dealRounds,
  openRoom,
  prepareEvent,
  reduceRoom,
  roomDeadline,
  roomRefusal,
  roomResults,
  roomView,
} from '@parlour/core/room';
import { createStore } from 'zustand/vanilla';
import { FIRST_STATE } from '../../../packages/games/src/room/connection.ts';

/** A real room in memory, with a connection for each actor that asks. The host's is `host`. */
export function testRoom(parts, settings = {}) {
  const plan = { pace: 'together', title: null, limitMs: null, hints: true, parts, ...settings };
  let [seeds, at] = [0, Date.now()];
  const newSeed = () => `seed ${seeds++}`;
  let room = openRoom({ actor: 'host', at: 0, plan, rounds: dealRounds(plan, newSeed) });
  const updates = new Set();

  function happen(actor, command) {
    const event = prepareEvent(room, { ...command, actor, at }, newSeed);
    const refusal = roomRefusal(room, event);
    room = reduceRoom(room, event);
    updates.forEach((update) => update());
    return refusal;
  }

  function connect(actor) {
    const store = createStore(() => ({
      ...FIRST_STATE,
      status: 'online',
      view: roomView(room, actor),
    }));
    let resultCount = 0;
    function update() {
      const results = resultCount < room.resultCount && { results: roomResults(room, actor) };
      resultCount = room.resultCount;
      store.setState({ view: roomView(room, actor), clockOffset: at - Date.now(), ...results });
    }
    updates.add(update);
    queueMicrotask(update);
    return {
      ...store,
      send: async (command) => happen(actor, command),
      wake: () => undefined,
      close() {
        updates.delete(update);
        store.setState({ status: 'closed' });
      },
    };
  }

  return {
    happen,
    connect,
    deal: () => room.rounds[room.round].deal,
    join: (...names) => names.forEach((name) => happen(name, { type: 'join', name })),
    move: (actor, action) => {
      const { round, you } = roomView(room, actor);
      return happen(actor, { type: 'move', round, index: you.play.moves, action });
    },
    runOut: () => {
      at = roomDeadline(room);
      happen(null, { type: 'timeout' });
    },
  };
}
