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

/** Long enough that a start or a stop does not click. */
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
export function scheduleTones(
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
