import { begin, draw, play, proverb, shutTheBox, simon, simonPads, word } from '@parlour/core';

export const GAMES = [proverb, word, shutTheBox, simon];

const MOVES = {
  proverb: () => [
    ...Array.from({ length: 100 }, (_, index) => ({ type: 'flip', index })),
    { type: 'guess', text: 'Ça va?' },
    { type: 'give-up' },
  ],
  word: () => Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => ({ type: 'guess', letter })),
  'shut-the-box': ({ choices }) => [
    { type: 'roll' },
    ...choices.map((tiles) => ({ type: 'shut', tiles })),
  ],
  simon: () => [
    { type: 'next' },
    { type: 'shown' },
    ...simonPads.map((pad) => ({ type: 'press', pad })),
  ],
};

/** A round played to its end by chance. */
export function randomRound(game, seed) {
  let round = begin(game, game.deal(seed, game === word ? { mode: 'classic' } : {}));
  for (let n = 0; game.view(round.state).status === 'playing'; n++) {
    const legal = MOVES[game.id](game.view(round.state)).filter(
      (move) => !game.refusal(round.state, move),
    );
    round = play(game, round, legal[draw(seed, n, legal.length)]);
  }
  return round;
}
