/** Speaks words aloud. */
export interface Speech {
  /** Whether there is a voice for a language, given as a BCP 47 tag. Voices can arrive late. */
  hasVoice(this: void, language: string): boolean;
  /** Tells of each change of voices, until the function that it returns is called. */
  subscribe(this: void, listener: () => void): () => void;
  /** Speaks until the end or until `signal` stops it. It rejects if the voice fails. */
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

/** These are no fault of the voice: it was stopped, or the page had not yet been touched. */
const HARMLESS = ['canceled', 'interrupted', 'not-allowed'];

/** Android writes `en_GB`, and Norwegian voices are listed as `nb`. */
const normal = (tag: string): string =>
  tag.toLowerCase().replaceAll('_', '-').replace(/^no\b/, 'nb');
const baseOf = (tag: string): string | undefined => normal(tag).split('-')[0];

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** A voice on the device comes first, since any other sends the words to its maker's server. */
function bestVoice(language: string): SpeechSynthesisVoice | undefined {
  const rank = ({ localService, lang, default: isDefault }: SpeechSynthesisVoice): number =>
    8 * Number(localService) +
    4 * Number(normal(lang) === normal(language)) +
    2 * Number(normal(lang) === normal(navigator.language)) +
    Number(isDefault);
  return synthesis()
    ?.getVoices()
    .filter(({ lang, name }) => baseOf(lang) === baseOf(language) && !NOVELTY.test(name))
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** The browser's own speech synthesis. */
export const deviceSpeech: Speech = {
  hasVoice: (language) => bestVoice(language) !== undefined,
  subscribe(listener) {
    synthesis()?.addEventListener('voiceschanged', listener);
    return () => synthesis()?.removeEventListener('voiceschanged', listener);
  },
  say: (text, { language, slow, signal }) =>
    new Promise((resolve, reject) => {
      const voice = bestVoice(language);
      if (!voice) throw new Error(`There is no voice for "${language}".`);
      const stop = (): void => speechSynthesis.cancel();
      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice.lang, rate: slow ? 0.55 : 0.9 });
      const settle = (error?: string): void => {
        signal.removeEventListener('abort', stop);
        if (error && !HARMLESS.includes(error)) reject(new Error(`The voice failed: ${error}.`));
        else resolve();
      };
      utterance.addEventListener('end', () => settle());
      utterance.addEventListener('error', ({ error }) => settle(error));
      signal.addEventListener('abort', stop);
      speechSynthesis.speak(utterance);
    }),
};
