import type { SimonCue, SimonPad } from '@parlour/core/simon';
import { after, type Speaker, type Tone } from '../kit/index.ts';

const PITCHES: Readonly<Record<SimonPad, number>> = {
  green: 415,
  red: 310,
  yellow: 252,
  blue: 209,
};

/**
 * The sound of a mistake. A phone's speaker cannot play 42 Hz, so three of its overtones are added,
 * from which the ear infers the low note.
 */
export const BUZZ: readonly Tone[] = [
  { hz: 42, ms: 900, wave: 'sawtooth', gain: 0.25 },
  ...[462, 504, 546].map((hz) => ({ hz, ms: 900, gain: 0.03 })),
];

/** A rising fanfare, from the green pad's pitch. */
export function fanfare(from: number): Tone[] {
  return [415, 523, 622, 831, 622, 831, 1047].map((hz, n) => ({
    hz,
    at: from + n * 170,
    ms: n === 6 ? 700 : 150,
    wave: 'triangle',
    gain: 0.25,
  }));
}

function cueTones(cues: readonly SimonCue[]): Tone[] {
  // A square wave, because a small speaker makes little of a pure tone this low.
  return cues.map(({ pad, at, ms }) => ({ hz: PITCHES[pad], at, ms, wave: 'square', gain: 0.08 }));
}

/** Called as each cue's pad lights up, and with `null` as it goes out. */
type Light = (pad: SimonPad | null, index: number) => void;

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
