import { parseLanguage } from '@parlour/core/language';
import { after } from './timer.ts';

/** Speaks words aloud. */
export interface Speech {
  /** Whether there is a voice for a language, given as a BCP 47 tag. Voices can arrive late. */
  hasVoice(this: void, language: string): boolean;
  /** Tells of each change of voices, until the function that it returns is called. */
  subscribe(this: void, listener: () => void): () => void;
  /** Speaks until the end or until `signal` stops it. It rejects if the voice fails or never starts. */
  say(this: void, text: string, options: SayOptions): Promise<void>;
}

/** How a text is spoken. */
export interface SayOptions {
  readonly language: string;
  readonly slow: boolean;
  readonly signal: AbortSignal;
}

/** Apple lists its sound effects as English voices, ahead of those that can be understood. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Apple's robotic and character voices, which are hard to spell from. Safari names them by address. */
const POOR =
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|eloquence|speech\.synthesis\.voice/;

/** Apple's standard English voices. They are named since its novelties' names change with the language. */
const CLEAR = /^(Daniel|Karen|Moira|Rishi|Samantha|Tessa)\b/;

/** These are no fault of the voice: it was stopped, or the page had not yet been touched. */
const HARMLESS = ['canceled', 'interrupted', 'not-allowed'];

/** A voice that has not begun by now never will, though some report no error. */
const START_MS = 4000;

/** Browsers cancel in the background, and drop what is spoken before they have finished. */
const CANCEL_MS = 150;

/** A tag's language and region. Android writes `en_GB`, and its Firefox `eng-US-f000`. */
function partsOf(tag: string): [language: string, region: string | undefined] {
  const [first = '', region] = tag.toLowerCase().split(/[-_]/);
  const base = parseLanguage(first) ?? first;
  // Norwegian voices are listed as `nb`.
  return [base === 'no' ? 'nb' : base, region?.slice(0, 2)];
}

const isSame = (a: string, b: string): boolean => partsOf(a).join() === partsOf(b).join();

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

function voicesFor(language: string): SpeechSynthesisVoice[] {
  const [wanted] = partsOf(language);
  const voices = synthesis()?.getVoices() ?? [];
  return voices.filter(({ lang, name }) => partsOf(lang)[0] === wanted && !NOVELTY.test(name));
}

/** The browser's own speech synthesis. */
export function createDeviceSpeech(): Speech {
  /** The names of voices that have failed, which any other then goes before. */
  const failed = new Set<string>();
  let cancelledAt = -Infinity;

  function bestVoice(language: string): SpeechSynthesisVoice | undefined {
    // A voice on the device comes first, since any other sends the words to its maker's server.
    const merits = (voice: SpeechSynthesisVoice): boolean[] => [
      voice.localService,
      !failed.has(voice.name),
      !POOR.test(`${voice.name} ${voice.voiceURI}`),
      isSame(voice.lang, language),
      isSame(voice.lang, navigator.language),
      voice.default,
      CLEAR.test(voice.name),
    ];
    const rank = (voice: SpeechSynthesisVoice): number =>
      merits(voice).reduce((sum, merit) => 2 * sum + Number(merit), 0);
    return voicesFor(language).sort((a, b) => rank(b) - rank(a))[0];
  }

  const say: Speech['say'] = (text, { language, slow, signal }) =>
    new Promise((resolve, reject) => {
      const voice = bestVoice(language);
      if (!voice) throw new Error(`There is no voice for "${language}".`);
      if (signal.aborted) return resolve();
      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice.lang, rate: slow ? 0.55 : 0.9 });
      const waiting = new AbortController();

      const settle = (error?: string): void => {
        waiting.abort();
        signal.removeEventListener('abort', stop);
        if (!error || HARMLESS.includes(error)) return resolve();
        failed.add(voice.name);
        reject(new Error(`The voice failed: ${error}.`));
      };
      function cancel(reason: string): void {
        settle(reason);
        cancelledAt = performance.now();
        speechSynthesis.cancel();
      }
      const stop = (): void => cancel('canceled');
      signal.addEventListener('abort', stop);
      utterance.addEventListener('start', () => waiting.abort());
      utterance.addEventListener('end', () => settle());
      utterance.addEventListener('error', ({ error }) => settle(error));
      after(START_MS, waiting.signal, () => cancel('it did not start'));

      // With nothing to wait for it speaks within the tap, as an iPhone demands of the first word.
      const speak = (): void => speechSynthesis.speak(utterance);
      if (performance.now() - cancelledAt > CANCEL_MS) speak();
      else after(CANCEL_MS, waiting.signal, speak);
    });

  return {
    say,
    hasVoice: (language) => voicesFor(language).length > 0,
    subscribe(listener) {
      synthesis()?.addEventListener('voiceschanged', listener);
      return () => synthesis()?.removeEventListener('voiceschanged', listener);
    },
  };
}
