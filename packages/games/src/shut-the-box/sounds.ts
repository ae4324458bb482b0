import { vibrate, type Host, type Tone } from '../kit/index.ts';

const knock = (hz: number, at: number, gain: number): Tone => ({
  hz,
  toHz: hz / 2,
  at,
  gain,
  ms: 45,
  wave: 'triangle',
  shape: 'struck',
});

/** Dice that bounce ever lower and faster. */
export function rattle(host: Host, signal?: AbortSignal): void {
  const bounces = [0, 70, 150, 260, 340, 410, 460, 500];
  host.speaker.play(
    bounces.map((at, n) => knock(n % 2 ? 1150 : 780, at, 0.2 - n * 0.02)),
    signal,
  );
  vibrate(host, [10, 60, 8, 90, 6]);
}

/** One wooden knock for each card that drops shut. */
export function clack(host: Host, cards: number, signal?: AbortSignal): void {
  host.speaker.play(
    Array.from({ length: cards }, (_, n) => knock(420 + n * 60, n * 55, 0.26)),
    signal,
  );
  vibrate(host, 12);
}
