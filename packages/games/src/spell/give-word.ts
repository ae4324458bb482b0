import type { SpellView } from '@parlour/core/spell';
import { after, sentences, type ActiveRound, type Host } from '../kit/index.ts';
import { createDeviceSpeech, type SayOptions, type Speech } from '../kit/speech.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { SpellScreenTypes, SpellSession } from './definition.ts';
import { spelledOut } from './wording.ts';

/** A page has one speech synthesis, however many games it shows. */
const deviceSpeech = /* @__PURE__ */ createDeviceSpeech();

/** What speaks the words for a host: its own speech, or else the browser's. */
export const speechOf = (host: Host): Speech => host.speech ?? deviceSpeech;

/** Long enough for a young reader to go through the word twice. */
const lookMs = (word: string): number => 2000 + 250 * word.length;

/** Whether the last try was a miss that the pupil has not yet moved on from. */
export function showsMiss({ view, draft }: ActiveRound<SpellScreenTypes>): boolean {
  return view.last?.right === false && draft.turn !== view.turn;
}

const canHear = ({ prompt, language }: SpellView, host: Host): boolean =>
  prompt === 'hear' && speechOf(host).hasVoice(language);

/** Covers the word, also for a screen reader that goes back over what it was told. */
export function cover({ host, transient }: SpellSession): void {
  if (!transient.getState().showing) return;
  transient.set({ showing: false });
  host.announce('');
}

function show(word: string, session: SpellSession, preface?: string): void {
  const { host, store, transient } = session;
  const draft = store.getState().round?.draft;
  // The word is spelt whole from memory, and not copied a few letters at a time.
  if (draft?.text) store.setDraft({ ...draft, text: '' });
  transient.set({ showing: true });
  const t = host.text(catalogue('spell'));
  host.announce(sentences(preface, t('shown', { word, letters: spelledOut(word, host) })));
  after(lookMs(word), transient.signal(), () => cover(session));
}

/** Speaks as in a spelling test: the word, its sentence if it has one, and the word again. */
export async function dictate(
  host: Host,
  word: string,
  sentence: string | null,
  options: SayOptions,
): Promise<void> {
  for (const text of sentence && !options.slow ? [word, sentence, word] : [word]) {
    if (!options.signal.aborted) await speechOf(host).say(text, options);
  }
}

interface GiveWordOptions {
  readonly slow?: boolean;
  /** What a screen reader hears before a word that is shown. */
  readonly preface?: string;
}

/** Speaks the present word or, where it cannot be spoken, shows it for a moment. */
export function giveWord(
  session: SpellSession,
  { slow = false, preface }: GiveWordOptions = {},
): void {
  const { host, store, transient } = session;
  const view = store.getState().round?.view;
  if (!view?.word) return;
  const { word, sentence, language } = view;
  const signal = transient.reset();
  if (!canHear(view, host)) return show(word, session, preface);
  dictate(host, word, sentence, { language, slow, signal }).catch(() => {
    if (signal.aborted) return;
    const notice = host.text(catalogue('spell'))('voiceFailed');
    transient.set({ notice });
    show(word, session, notice);
  });
}

/** Gives the current word without a tap. With the sound off, it is spoken only on request. */
export function presentNextWord(session: SpellSession, delayMs: number, preface?: string): void {
  const { host, store, transient } = session;
  const view = store.getState().round?.view;
  if (!view) return;
  const heard = canHear(view, host);
  if (view.word && !heard) return giveWord(session, { preface });
  const clue = view.prompt === 'clue' && view.clue;
  host.announce(sentences(preface, clue && host.text(catalogue('spell'))('clueIs', { clue })));
  if (!heard || !host.settings.get().sound) return;
  if (delayMs === 0) giveWord(session);
  else after(delayMs, transient.signal(), () => giveWord(session));
}
