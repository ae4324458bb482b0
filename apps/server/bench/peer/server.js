// Shut the Box for a room on boardgame.io's server, with its default store, which is memory alone.
// The rules are a few bit operations and each player is sent only their own box, to be fair to it.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { ActivePlayers } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const FULL = 511;
const sets = Array.from({ length: FULL + 1 }, (_, set) => set);
const sums = sets.map((set) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].reduce((sum, card) => sum + card * ((set >> (card - 1)) & 1), 0),
);
const setsByTotal = Array.from({ length: 13 }, (_, total) =>
  sets.filter((set) => sums[set] === total),
);

function step({ G, playerID, random }) {
  const box = G.boxes[playerID];
  box.moves++;
  if (box.total === 0) return void (box.total = random.D6() + random.D6());
  const set = setsByTotal[box.total].find((each) => (each & box.open) === each);
  box.open = (set && box.open ^ set) || FULL;
  box.total = 0;
}

const game = {
  name: 'box',
  disableUndo: true,
  setup: ({ ctx }) => ({
    boxes: Array.from({ length: ctx.numPlayers }, () => ({ open: FULL, total: 0, moves: 0 })),
  }),
  playerView: ({ G, playerID }) => G.boxes[playerID],
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { step: { move: step, client: false, ignoreStaleStateID: true } },
};

const { appServer } = await Server({ games: [game], origins: false }).run({
  port: { port: 0, host: '127.0.0.1' },
});
console.log(`http://localhost:${appServer.address().port}/`);
