import type { SimonCue, SimonPad } from '@parlour/core/simon';
import { after, type Speaker } from '../kit/index.ts';
import { cueTones } from './sounds.ts';

/** Called as each cue's pad lights up, and with `null` as it goes out. */
export type Light = (pad: SimonPad | null, index: number) => void;

/** Lights each cue's pad. Every timer is set from the same moment, so none inherits a delay. */
export function showCues(cues: readonly SimonCue[], signal: AbortSignal, light: Light): void {
  cues.forEach(({ pad, at, ms }, index) => {
    if (at === 0) light(pad, index);
    else after(at, signal, () => light(pad, index));
    after(at + ms, signal, () => light(null, index));
  });
}

/** Lights and sounds the cues, until the signal stops both. */
export function playCues(
  speaker: Speaker,
  cues: readonly SimonCue[],
  signal: AbortSignal,
  light: Light,
): void {
  showCues(cues, signal, light);
  speaker.play(cueTones(cues), signal);
}
