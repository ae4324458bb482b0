// Standard nine-card Shut the Box on each peer engine. The rules are the same bit sets that core
// uses, with the legal moves worked out beforehand, so what differs is the engine.
import { createRequire } from 'node:module';
import { assign, createActor, createMachine } from 'xstate';

const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');

const FULL = 511;
const sets = Array.from({ length: FULL + 1 }, (_, set) => set);
const sums = sets.map((set) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].reduce((sum, card) => sum + card * ((set >> (card - 1)) & 1), 0),
);
const choices = sets.map((open) =>
  Array.from({ length: 13 }, (_, total) =>
    sets.filter((set) => set > 0 && (set & open) === set && sums[set] === total),
  ),
);
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
const die = () => anyOf([1, 2, 3, 4, 5, 6]);
const answers = ({ open, total }, set) => (set & open) === set && sums[set] === total;

const machine = createMachine({
  context: { open: FULL, total: 0 },
  initial: 'roll',
  states: {
    roll: {
      always: { guard: ({ context }) => context.open === 0, target: 'over' },
      on: {
        roll: {
          target: 'shut',
          actions: assign({ total: ({ context }) => die() + (sums[context.open] > 6 ? die() : 0) }),
        },
      },
    },
    shut: {
      always: {
        guard: ({ context }) => choices[context.open][context.total].length === 0,
        target: 'over',
      },
      on: {
        shut: {
          guard: ({ context, event }) => answers(context, event.set),
          target: 'roll',
          actions: assign({ open: ({ context, event }) => context.open ^ event.set }),
        },
      },
    },
    over: { type: 'final' },
  },
});

/** Plays one random legal game and returns how many actions it took. */
export function playOnXState() {
  const actor = createActor(machine).start();
  for (let actions = 0; ; actions++) {
    const { value, context } = actor.getSnapshot();
    if (value === 'over') return actions;
    if (value === 'roll') actor.send({ type: 'roll' });
    else actor.send({ type: 'shut', set: anyOf(choices[context.open][context.total]) });
  }
}

const client = Client({
  numPlayers: 1,
  debug: false,
  game: {
    disableUndo: true,
    setup: () => ({ open: FULL, total: 0 }),
    endIf: ({ G }) => G.open === 0 || (G.total > 0 && choices[G.open][G.total].length === 0),
    moves: {
      roll({ G, random }) {
        if (G.total > 0) return INVALID_MOVE;
        G.total = random.D6() + (sums[G.open] > 6 ? random.D6() : 0);
      },
      shut({ G }, set) {
        if (!answers(G, set)) return INVALID_MOVE;
        G.open ^= set;
        G.total = 0;
      },
    },
  },
});

export function playOnBoardgameIo() {
  client.reset();
  for (let actions = 0; ; actions++) {
    const { G, ctx } = client.getState();
    if (ctx.gameover) return actions;
    if (G.total === 0) client.moves.roll();
    else client.moves.shut(anyOf(choices[G.open][G.total]));
  }
}
