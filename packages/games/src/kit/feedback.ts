import type { Host } from './host.ts';
import type { Tone } from './tones.ts';

const chime = (notes: readonly number[], gapMs: number): Tone[] =>
  notes.map((hz, n) => ({ hz, at: n * gapMs, ms: 420, gain: 0.2, shape: 'struck' }));

const SOUNDS = {
  flip: [{ hz: 900, toHz: 320, ms: 45, gain: 0.16, wave: 'triangle', shape: 'struck' }],
  right: chime([659, 880], 70),
  wrong: [{ hz: 220, toHz: 165, ms: 200, gain: 0.2, wave: 'triangle', shape: 'struck' }],
  won: chime([523, 659, 784, 1047], 110),
  lost: chime([392, 330, 262], 190),
} satisfies Record<string, Tone[]>;

const VIBRATIONS = { flip: 8, right: 8, wrong: 40, won: [20, 60, 20, 60, 40], lost: 80 };

/** Vibrates, if the player allows it and the device can. */
export function vibrate({ settings }: Host, pattern: number | number[]): void {
  // Browsers log an error for a vibration asked for before the first touch.
  const mayVibrate = 'vibrate' in navigator && navigator.userActivation?.hasBeenActive;
  if (mayVibrate && settings.get().vibration) navigator.vibrate(pattern);
}

/** The sound and the vibration for something that happens in several games. */
export function feedback(
  host: Host,
  kind: 'flip' | 'right' | 'wrong' | 'won' | 'lost',
  signal?: AbortSignal,
): void {
  host.speaker.play(SOUNDS[kind], signal);
  vibrate(host, VIBRATIONS[kind]);
}
