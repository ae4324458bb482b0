import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import {
  after,
  feedback,
  sentences,
  vibrate,
  type Host,
  type RoundEvent,
  type Session,
  type Tone,
} from '../kit/index.ts';
import { setFlipped } from './draft.ts';
import type { Draft, ShutTheBoxScreenTypes } from './types.ts';
import { hintWords, moveWords, prompt, wordingOf, wrongSumWords } from './wording.ts';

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
function rattle(host: Host, signal?: AbortSignal): void {
  const bounces = [0, 70, 150, 260, 340, 410, 460, 500];
  host.speaker.play(
    bounces.map((at, n) => knock(n % 2 ? 1150 : 780, at, 0.2 - n * 0.02)),
    signal,
  );
  vibrate(host, [10, 60, 8, 90, 6]);
}

/** One wooden knock for each card that drops shut. */
function clack(host: Host, cards: number, signal?: AbortSignal): void {
  host.speaker.play(
    Array.from({ length: cards }, (_, n) => knock(420 + n * 60, n * 55, 0.26)),
    signal,
  );
  vibrate(host, 12);
}

export type SoloSession = Session<ShutTheBoxScreenTypes>;

/** What the solo game's session and the match's have in common. */
export interface BoxSession extends Pick<SoloSession, 'host' | 'transient'> {
  readonly store: {
    getState(): { readonly round: { readonly signal: AbortSignal; readonly draft: Draft } | null };
    setDraft(draft: Draft): void;
  };
}

/** As long as a die takes to land. */
const ROLL_MS = 600;

function rollMs({ settings }: Host): number {
  // jsdom, in which apps test their pages, has no media queries.
  const bySystem = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  return bySystem || settings.get().motion === 'reduced' ? 0 : ROLL_MS;
}

/** Shows a note and says it. */
export function tell({ host, transient }: BoxSession, note: string): void {
  transient.set({ note });
  host.announce(note);
}

/** Plays out an accepted move. `onSettled` waits for the dice, and a later move cancels it. */
export function showMove(
  { host, store, transient }: BoxSession,
  action: ShutTheBoxAction,
  onSettled: (roundSignal?: AbortSignal) => void,
): void {
  const signal = store.getState().round?.signal;
  if (action.type === 'shut') {
    clack(host, action.tiles.length, signal);
    return onSettled(signal);
  }
  transient.set({ rolling: true });
  rattle(host, signal);
  after(rollMs(host), transient.signal(), () => {
    transient.set({ rolling: false });
    onSettled(signal);
  });
}

/** Says why a turn cannot be ended, and flips back cards that make the wrong sum. */
export function explainRefusal(
  session: BoxSession,
  action: ShutTheBoxAction,
  reason: string,
  { total }: ShutTheBoxView,
): void {
  const wording = wordingOf(session.host);
  const { t, ownSums } = wording;
  if (reason === 'not-rolled') tell(session, t('rollFirst'));
  if (reason === 'no-tiles') tell(session, ownSums ? t('ownFlipFirst') : t('flipFirst', { total }));
  if (reason !== 'wrong-sum' || action.type !== 'shut') return;
  setFlipped(session.store, []);
  tell(session, wrongSumWords(wording, action.tiles, total));
  feedback(session.host, 'wrong');
}

/** The sounds and announcements of the solo game. */
export function runEffects(
  event: RoundEvent<ShutTheBoxScreenTypes>,
  session: Session<ShutTheBoxScreenTypes>,
): void {
  const { host, store, transient } = session;
  const view = store.getState().round?.view;
  if (!view) return;
  if (view.foresight) {
    // A puzzle's effects start to listen when it is drawn. That is too late to hear of its deal,
    // so the deal is announced from here.
    if (event.type !== 'dealt') return;
    return void import('./puzzle.tsx').then(
      ({ announceDeal }) => announceDeal(session),
      host.reportFailure,
    );
  }

  const wording = wordingOf(host);
  const { t } = wording;
  if (event.type === 'dealt') {
    return host.announce(sentences(t('dealt', { tiles: view.tiles }), prompt(wording, view)));
  }
  if (event.type === 'hinted') {
    if (event.hint?.action.type === 'shut') transient.set({ hinted: event.hint.action.tiles });
    return tell(session, event.hint ? hintWords(wording, event.hint) : t('hintTooSoon'));
  }
  const { action } = event;
  if (action.type === 'undo') return;
  if (event.type === 'refused') return explainRefusal(session, action, event.reason, view);
  showMove(session, action, (signal) => {
    host.announce(sentences(moveWords(wording, action, view), prompt(wording, view)));
    if (view.status !== 'playing') feedback(host, view.status, signal);
  });
}
