/** Numbers from 0 to 1 that follow from a seed. */
export function chanceOf(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const anyOf = (items, chance) => items[Math.floor(chance() * items.length)];

/** A player who makes legal moves from the view alone, and is not very good. */
export function createBot(chance) {
  let cues = [];
  const moves = {
    word: ({ tried }) => ({
      type: 'guess',
      letter: anyOf(
        'aeioulnrstzq'.split('').filter((letter) => !tried.includes(letter)),
        chance,
      ),
    }),
    proverb({ cells, flipsLeft }) {
      if (flipsLeft === 0 || chance() < 0.2) return { type: 'give-up' };
      const hidden = cells.flatMap(({ kind }, index) => (kind === 'hidden' ? [index] : []));
      return { type: 'flip', index: anyOf(hidden, chance) };
    },
    spell: () => ({ type: 'answer', text: 'wrong' }),
    'shut-the-box': ({ phase, choices }) =>
      phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: anyOf(choices, chance) },
    simon(view) {
      if (view.phase === 'showing') cues = view.cues;
      if (view.phase !== 'input') return { type: view.phase === 'showing' ? 'shown' : 'next' };
      const right = cues[view.pressed.length]?.pad;
      return {
        type: 'press',
        pad: view.level < 2 && right ? right : right === 'red' ? 'blue' : 'red',
      };
    },
  };
  /** The next command for a room's view, or `undefined` if there is nothing to do but wait. */
  return ({ phase, paused, game, round, you }) => {
    const play = you?.play;
    if (phase !== 'playing' || paused || play?.view?.status !== 'playing') return undefined;
    return { type: 'move', round, index: play.moves, action: moves[game](play.view) };
  };
}
