import { scheduleTones, type Tone } from './tones.ts';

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
