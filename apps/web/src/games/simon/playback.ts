import type { SimonCue, SimonPad } from '@parlour/core/simon';
import { playTones } from '../../platform/audio.ts';
import { after } from '../../platform/clock.ts';
import { cueTones } from './sounds.ts';

/** Lights each cue's pad. Every timer is set from the same moment, so none inherits a delay. */
export function showCues(
  cues: readonly SimonCue[],
  signal: AbortSignal,
  light: (pad: SimonPad | null, index: number) => void,
): void {
  cues.forEach(({ pad, at, ms }, index) => {
    if (at === 0) light(pad, index);
    else after(at, signal, () => light(pad, index));
    after(at + ms, signal, () => light(null, index));
  });
}

/** Lights and sounds the cues, until the signal stops both. */
export const playCues: typeof showCues = (cues, signal, light) => {
  showCues(cues, signal, light);
  playTones(cueTones(cues), signal);
};
