import type { SimonCue, SimonPad } from '@parlour/core/simon';
import type { Tone } from '../kit/index.ts';

const PITCHES: Readonly<Record<SimonPad, number>> = {
  green: 415,
  red: 310,
  yellow: 252,
  blue: 209,
};

/** No phone can play 42 Hz, so some of its overtones are strengthened: the ear supplies the rest. */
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

export function cueTones(cues: readonly SimonCue[]): Tone[] {
  // A square wave, because a small speaker makes little of a pure tone this low.
  return cues.map(({ pad, at, ms }) => ({ hz: PITCHES[pad], at, ms, wave: 'square', gain: 0.08 }));
}
