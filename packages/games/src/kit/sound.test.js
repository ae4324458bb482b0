import { afterEach, expect, test, vi } from 'vitest';
import { fakeAudio } from '../../test/fake-audio.js';
import { createSpeaker } from './sound.ts';

const tone = (hz, at = 0) => ({ hz, at, ms: 100 });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('nothing is opened or played before a tap', () => {
  const contexts = fakeAudio();
  createSpeaker().play([tone(440)]);
  expect(contexts).toEqual([]);
});

test('an interrupted context is replaced at the next tap, and the new one sounds', () => {
  const contexts = fakeAudio();
  const speaker = createSpeaker();
  speaker.wake();
  contexts[0].become('interrupted');
  speaker.wake();
  speaker.play([tone(440)]);
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
  expect(contexts.map((context) => context.pitches())).toEqual([[], [440]]);
});

test('a suspended context is resumed, and then plays only what is still due', () => {
  vi.useFakeTimers();
  const contexts = fakeAudio('suspended');
  const speaker = createSpeaker();
  speaker.wake();
  speaker.play([tone(100)]);
  speaker.play([tone(200), tone(300, 500)]);
  vi.advanceTimersByTime(400);
  expect(contexts[0].resume).toHaveBeenCalledOnce();
  contexts[0].become('running');
  expect(contexts[0].pitches()).toEqual([300]);
});

test.each([
  ['its signal', ({ stop }) => stop.abort()],
  ['muting', ({ speaker }) => speaker.setVolume(0)],
  ['an interruption', ({ context }) => context.become('interrupted')],
])('a tone cut short by %s fades to zero', (_, cut) => {
  const contexts = fakeAudio();
  const speaker = createSpeaker();
  const stop = new AbortController();
  speaker.wake();
  speaker.play([tone(440)], stop.signal);
  cut({ speaker, stop, context: contexts[0] });
  expect(contexts[0].gains[0].gain.ramps).toEqual([0]);
});

test('muted, it schedules nothing', () => {
  const contexts = fakeAudio();
  const speaker = createSpeaker();
  speaker.wake();
  speaker.setVolume(0);
  speaker.play([tone(440)]);
  expect(contexts[0].pitches()).toEqual([]);
});

test('it takes over a context made by an earlier tap', () => {
  const contexts = fakeAudio();
  const speaker = createSpeaker();
  speaker.wake(new AudioContext());
  speaker.play([tone(440)]);
  expect(contexts.map((context) => context.pitches())).toEqual([[440]]);
});

test('with no Web Audio, or a device that fails, it is silent', () => {
  const speaker = createSpeaker();
  const tap = () => {
    speaker.wake();
    speaker.play([tone(440)]);
  };
  expect(tap).not.toThrow();
  const contexts = fakeAudio();
  speaker.open();
  contexts[0].createGain = () => {
    throw new Error('Unplugged');
  };
  expect(tap).not.toThrow();
});
