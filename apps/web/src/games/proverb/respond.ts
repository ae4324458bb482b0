import type { ProverbTypes } from '@parlour/core/proverb';
import { playTones, type Tone } from '../../platform/audio.ts';
import { feedback } from '../../play/feedback.ts';
import { announce } from '../../shell/announcements.ts';
import type { Move } from '../../stores/game-types.ts';
import { describeBoard, flipsLeft, letterOf, verdict, wrongGuess } from './wording.ts';

/** The clatter of the last flaps falling, as long as their ripple. */
const CLATTER: readonly Tone[] = Array.from({ length: 14 }, (_, flap) => ({
  hz: 760 + ((flap * 170) % 400),
  toHz: 320,
  at: flap * 55,
  ms: 35,
  gain: 0.07,
  wave: 'triangle',
  shape: 'struck',
}));

/** Sounds a move, and tells a screen reader what came of it. */
export function respond({ action, after, signal }: Move<ProverbTypes>): void {
  if (after.status !== 'playing') {
    playTones(CLATTER, signal);
    feedback(after.status, signal);
    announce(`${verdict(after)} ${describeBoard(after)}`);
  } else if (action.type === 'flip') {
    feedback('flip', signal);
    // The last flip opens a dialog, which silences the page and so names the letter itself.
    if (after.flipsLeft > 0)
      announce(`${letterOf(after.cells[action.index])}. ${flipsLeft(after)}`);
  } else {
    feedback('wrong', signal);
    announce(wrongGuess(after));
  }
}
