/** Numbers from 0 to 1 that follow from a seed. */
export function chanceOf(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const anyOf = (items, chance) => items[Math.floor(chance() * items.length)];

const hiddenIn = (cells) => cells.flatMap(({ kind }, index) => (kind === 'hidden' ? [index] : []));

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
      return { type: 'flip', index: anyOf(hiddenIn(cells), chance) };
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
  const answers = {
    word: ({ board }) => ({
      type: 'letter',
      letter: anyOf(
        board.keys.filter((key) => !board.tried.includes(key)),
        chance,
      ),
    }),
    proverb: ({ board }) => ({ type: 'cell', index: anyOf(hiddenIn(board.cells), chance) }),
    spell: () => ({ type: 'guess', text: 'wrong' }),
    'shut-the-box': ({ you }) => ({ type: 'shut', tiles: anyOf(you.choices, chance) }),
    simon: ({ board }) => ({ type: 'pads', pads: Array(board.length).fill('red') }),
  };
  function answerTo(beat, round) {
    if (!beat.you?.may.length) return undefined;
    const wanted = answers[beat.board.game](beat);
    const action = beat.you.may.includes(wanted.type) ? wanted : { type: 'pass' };
    return { type: 'answer', round, beat: beat.number, action };
  }
  /** The next command for a room's view, or `undefined` if there is nothing to do but wait. */
  return ({ phase, paused, game, round, you, shared }) => {
    if (shared?.beat && !paused) return answerTo(shared.beat, round);
    const play = you?.play;
    if (phase !== 'playing' || paused || play?.view?.status !== 'playing') return undefined;
    return { type: 'move', round, index: play.moves, action: moves[game](play.view) };
  };
}
