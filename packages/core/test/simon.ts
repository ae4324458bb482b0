import { simon, simonPads } from '../src/simon/index.ts';

export const next = { type: 'next' };
export const shown = { type: 'shown' };
export const pause = { type: 'pause' };
export const timeout = { type: 'timeout' };
export const press = (pad) => ({ type: 'press', pad });
export const otherThan = (pad) => simonPads[(simonPads.indexOf(pad) + 1) % 4];

export const begin = (options, seed = 'parlour') => simon.start(simon.deal(seed, options));
export const after = (state, ...actions) => actions.reduce(simon.reduce, state);

/** The pads that the next round will show. */
export const upcoming = (state) => simon.view(after(state, next)).cues.map((cue) => cue.pad);

/** Plays rounds without a mistake, from what the view shows. In 'add-one' it adds red. */
export function clear(state, rounds = 1) {
  if (rounds === 0) return state;
  const pads = upcoming(state);
  const { mode } = simon.view(state);
  const answer = { classic: pads, reverse: pads.toReversed(), 'add-one': [...pads, 'red'] }[mode];
  return clear(after(state, next, shown, ...answer.map(press)), rounds - 1);
}

/** Plays the next round and gets its first pad wrong. */
export const blunder = (state) => after(state, next, shown, press(otherThan(upcoming(state)[0])));
