import type { Host } from './host.ts';

/** One synthesised note. */
export interface Tone {
  readonly hz: number;
  readonly ms: number;
  /** When it should reach the ear, in ms from now: a timer of the same length keeps step with it. */
  readonly at?: number;
  /** Peak loudness from 0 to 1, before the volume setting. The default is 0.2. */
  readonly gain?: number;
  readonly wave?: OscillatorType;
  /** The pitch that it glides to by its end. */
  readonly toHz?: number;
  /** A 'held' note (the default) stays level like an organ; a 'struck' one dies away like a bell. */
  readonly shape?: 'held' | 'struck';
}

/** Each tone fades in and out over this time, since a sudden start or stop clicks. */
const RAMP_SECONDS = 0.012;

/** Seconds between the audio clock and the ear: a third of a second on some wireless headphones. */
function outputLag(audio: AudioContext): number {
  const { contextTime = 0, performanceTime = 0 } = audio.getOutputTimestamp();
  const measured = audio.currentTime - contextTime - (performance.now() - performanceTime) / 1000;
  // The timestamp means nothing until the device has played something.
  if (contextTime > 0 && measured >= 0 && measured < 0.5) return measured;
  return audio.baseLatency + (audio.outputLatency || 0);
}

function voice(output: GainNode, tone: Tone, start: number): OscillatorNode {
  const { hz, ms, gain = 0.2, wave = 'sine', toHz, shape } = tone;
  const end = start + ms / 1000;
  const ramp = Math.min(RAMP_SECONDS, ms / 4000);
  const oscillator = output.context.createOscillator();
  const envelope = output.context.createGain();
  oscillator.type = wave;
  oscillator.frequency.value = hz;
  if (toHz) oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);

  const level = envelope.gain;
  level.value = 0;
  level.setValueAtTime(0, start);
  level.linearRampToValueAtTime(gain, start + (shape === 'struck' ? ramp / 4 : ramp));
  // An exponential ramp cannot reach zero, so both shapes end on a straight one.
  if (shape === 'struck') level.exponentialRampToValueAtTime(0.001, end - ramp);
  else level.setValueAtTime(gain, end - ramp);
  level.linearRampToValueAtTime(0, end);

  oscillator.connect(envelope).connect(output);
  oscillator.addEventListener('ended', () => {
    oscillator.disconnect();
    envelope.disconnect();
  });
  oscillator.start(start);
  oscillator.stop(end);
  return oscillator;
}

/**
 * Schedules tones on the audio clock. Gives the function that fades them out early, and calls
 * `onEnd` once the last has stopped.
 */
function scheduleTones(
  audio: AudioContext,
  tones: readonly Tone[],
  volume: number,
  onEnd: () => void,
): () => void {
  // The first tone cannot start in the past; the rest wait with it, to keep their rhythm.
  const lead = tones.reduce((least, { at = 0 }) => Math.min(least, at), Infinity) / 1000;
  const origin = audio.currentTime - Math.min(outputLag(audio), lead - 0.005);
  // Fading a gain of its own leaves the envelopes alone: not every browser can halt one midway.
  const output = audio.createGain();
  output.gain.value = volume;
  output.connect(audio.destination);
  const voices = new Set(tones.map((tone) => voice(output, tone, origin + (tone.at ?? 0) / 1000)));

  for (const oscillator of voices) {
    oscillator.addEventListener('ended', () => {
      voices.delete(oscillator);
      if (voices.size > 0) return;
      output.disconnect();
      onEnd();
    });
  }
  return () => {
    const silent = audio.currentTime + 2 * RAMP_SECONDS;
    output.gain.setValueAtTime(output.gain.value, audio.currentTime);
    output.gain.linearRampToValueAtTime(0, silent);
    for (const oscillator of voices) oscillator.stop(silent);
  };
}

/** Plays tones. With no Web Audio, or no device, it is silent; it never throws. */
export interface Speaker {
  /** Plays tones until they end or `signal` fades them out. */
  play(this: void, tones: readonly Tone[], signal?: AbortSignal): void;
  /** From 0 to 1. Zero mutes, and also silences what is sounding. */
  setVolume(this: void, level: number): void;
  /** Opens the device, which is slow the first time. Call it as a finger lands, ahead of its tap. */
  open(this: void): void;
  /**
   * Call within every tap and key press: browsers let sound start, or come back, only then.
   * `made` is a context from a tap that came before the scripts did.
   */
  wake(this: void, made?: AudioContext): void;
  /** Gives the device back. The next `open` or `wake` takes it again. */
  close(this: void): void;
}

/** A sound later than this no longer seems to belong to its move. */
const STALE_MS = 200;

const ignore = (): void => undefined;

/** A speaker of its own, which opens no device until it is asked to. */
export function createSpeaker(): Speaker {
  let context: AudioContext | undefined;
  let volume = 1;
  /** The latest request made while the context was not running. Earlier ones are dropped. */
  let waiting: (() => void) | undefined;
  /** For each group of tones that is sounding, the function that fades it out. */
  const fades = new Set<() => void>();

  const fadeAll = (): void => fades.forEach((fade) => fade());

  function close(): void {
    fadeAll();
    if (context) context.onstatechange = null;
    context?.close().catch(ignore);
    context = undefined;
  }

  function open(made?: AudioContext): void {
    if (context && context.state !== 'closed') return;
    try {
      context = made && made.state !== 'closed' ? made : new AudioContext();
      context.onstatechange = () => {
        // A stopped clock would otherwise keep its tones, and play them out of place later.
        if (context?.state !== 'running') return fadeAll();
        waiting?.();
        waiting = undefined;
      };
    } catch {
      // The games play in silence.
    }
  }

  function start(audio: AudioContext, tones: readonly Tone[], signal?: AbortSignal): void {
    function forget(): void {
      fades.delete(fade);
      signal?.removeEventListener('abort', fade);
    }
    function fade(): void {
      forget();
      fadeOut();
    }
    const fadeOut = scheduleTones(audio, tones, volume, forget);
    fades.add(fade);
    signal?.addEventListener('abort', fade);
  }

  function play(tones: readonly Tone[], signal?: AbortSignal): void {
    if (!context || !volume || signal?.aborted || tones.length === 0) return;
    if (context.state === 'running') {
      try {
        start(context, tones, signal);
      } catch {
        // A device that fails in mid-game must not take the move with it.
      }
      return;
    }
    // The tap that wakes the context asks for sound before it runs. Play what is still due by then.
    const asked = performance.now();
    waiting = () => {
      const late = performance.now() - asked;
      const moved = tones.map((tone) => ({ ...tone, at: (tone.at ?? 0) - late }));
      const due = moved.filter(({ at }) => at > -STALE_MS);
      play(due, signal);
    };
  }

  return {
    play,
    close,
    open: () => open(),
    setVolume(level) {
      volume = level;
      if (!level) fadeAll();
    },
    wake(made) {
      // After a call or an alarm, iOS can leave a context interrupted whatever `resume` does.
      if (context?.state === 'interrupted') close();
      open(made);
      // Never awaited: where sound is not allowed, the promise never settles.
      if (context?.state !== 'running') context?.resume().catch(ignore);
    },
  };
}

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
