import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createDeviceSpeech } from './speech.ts';

const voice = (name, lang, localService = true) => ({ name, lang, localService, default: false });

function giveVoices(...voices) {
  const synthesis = { getVoices: () => voices, speak: vi.fn(), cancel: vi.fn() };
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('SpeechSynthesisUtterance', class extends EventTarget {});
  return synthesis;
}

function say(language, signal = new AbortController().signal) {
  const done = deviceSpeech.say('word', { language, slow: false, signal });
  return { done, utterance: speechSynthesis.speak.mock.lastCall[0] };
}

let deviceSpeech;
beforeEach(() => {
  vi.useFakeTimers();
  deviceSpeech = createDeviceSpeech();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['on the device', 'fr-FR', [voice('Far', 'fr-FR', false), voice('Best', 'fr-CA')]],
  [
    'from a server if it is the only one',
    'fr',
    [voice('Other', 'en-US'), voice('Best', 'fr-FR', false)],
  ],
  ['of the right region', 'pt-BR', [voice('Other', 'pt-PT'), voice('Best', 'pt_BR')]],
  ['that is no sound effect', 'en', [voice('Bells', 'en-US'), voice('Best', 'en-AU')]],
  ['that is no robot', 'fr', [voice('Eddy (français)', 'fr-FR'), voice('Best', 'fr-CA')]],
  [
    'that is no sound effect in a French Safari',
    'en',
    [
      { ...voice('Cloches', 'en-US'), voiceURI: 'com.apple.speech.synthesis.voice.Bells' },
      voice('Best', 'en-AU'),
    ],
  ],
  ['in Firefox on Android', 'en-US', [voice('Other', 'eng-GBR'), voice('Best', 'eng-US-f000')]],
  ['by a three-letter tag', 'de', [voice('Other', ''), voice('Best', 'deu-DEU-f00')]],
  ['for Norwegian', 'no', [voice('Best', 'nb-NO')]],
])('a voice is chosen %s', (_, language, voices) => {
  giveVoices(...voices);
  expect(say(language).utterance.voice.name).toBe('Best');
});

test('another language’s voice will not do, and nor will a browser without speech', () => {
  expect(deviceSpeech.hasVoice('en')).toBe(false);
  giveVoices(voice('Other', 'fil-PH'));
  expect(deviceSpeech.hasVoice('fi')).toBe(false);
});

test('being stopped is no failure, but a broken voice is', async () => {
  const { cancel } = giveVoices(voice('Best', 'en-GB'));
  const fail = ({ utterance, done }, error) => {
    utterance.dispatchEvent(Object.assign(new Event('error'), { error }));
    return done;
  };
  const stop = new AbortController();
  const stopped = say('en', stop.signal);
  stop.abort();
  expect(cancel).toHaveBeenCalledOnce();
  await expect(fail(stopped, 'interrupted')).resolves.toBeUndefined();
  vi.advanceTimersByTime(1000);
  await expect(fail(say('en'), 'network')).rejects.toThrow('The voice failed: network.');
});

test('a voice that never starts is given up, and another is tried next time', async () => {
  const { cancel } = giveVoices(voice('Mute', 'en-GB'), voice('Best', 'en-GB'));
  const { done } = say('en');
  vi.advanceTimersByTime(5000);
  await expect(done).rejects.toThrow('it did not start');
  const { utterance } = say('en');
  expect(utterance.voice.name).toBe('Best');
  utterance.dispatchEvent(new Event('start'));
  vi.advanceTimersByTime(60_000);
  expect(cancel).toHaveBeenCalledOnce();
});

test('a word waits a moment after one that was cut off', () => {
  const { speak } = giveVoices(voice('Best', 'en-GB'));
  const stop = new AbortController();
  say('en', stop.signal);
  stop.abort();
  say('en');
  expect(speak).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(200);
  expect(speak).toHaveBeenCalledTimes(2);
});
