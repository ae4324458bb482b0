import type { SimonPad, SimonView } from '@parlour/core/simon';
import { after, vibrate, type Move, type RoundEvent } from '../kit/index.ts';
import { aidsSpec, autoContinueField } from './choices.ts';
import { BUZZ, fanfare, playCues, showCues } from './playback.ts';
import { keepRecords } from './records.tsx';
import { earnedMedal, newMedal, type SimonScreenTypes, type SimonSession } from './state.ts';
import { moveText, statusText, stepText } from './wording.ts';

const PRESS_MS = 250;
const AUTO_CONTINUE_MS = 800;
/** Time for a medal's tune to end before the next round's first tone. */
const MEDAL_MS = 2200;
/** As long as the title's three blinks. */
const SETTLE_MS = 1800;
const LAP: readonly SimonPad[] = ['green', 'red', 'blue', 'yellow'];

const readsOut = ({ host }: SimonSession): boolean => host.preference(aidsSpec).get().readOut;

/** Starts the next round after `ms`, if Auto-continue is on by then. */
export function continueSoon(
  { host, store, transient }: SimonSession,
  ms = AUTO_CONTINUE_MS,
): void {
  after(ms, transient.signal(), () => {
    const isOn = host.preference(aidsSpec).get()[autoContinueField(store.getState())];
    if (isOn) store.dispatch({ type: 'next' });
  });
}

/** Lights, sounds and names one pad, then waits for the player to ask for the next. */
export function readOut(
  view: SimonView,
  step: number,
  { host, store, transient }: SimonSession,
): void {
  const cue = view.cues[step];
  if (!cue) return;
  const signal = transient.reset();
  transient.set({ step, seenAll: step === view.length - 1 });
  host.announce(stepText(view, step, host));
  playCues(host.speaker, [{ ...cue, at: 0 }], signal, (lit) => {
    transient.set({ lit });
    if (!lit && step === view.length - 1) store.dispatch({ type: 'shown' });
  });
}

function showRound(view: SimonView, session: SimonSession): void {
  const { host, store, transient } = session;
  if (document.hidden) return store.dispatch({ type: 'pause' });
  if (readsOut(session)) return readOut(view, 0, session);
  playCues(host.speaker, view.cues, transient.signal(), (lit, index) => {
    const seenAll = index === view.length - 1;
    transient.set({ lit, seenAll });
    if (seenAll && !lit) store.dispatch({ type: 'shown' });
  });
}

/** Presses a pad. A quick player begins while the last light is on, which ends the playback. */
export function press({ store, transient }: SimonSession, pad: SimonPad): void {
  if (transient.getState().seenAll) store.dispatch({ type: 'shown' });
  store.dispatch({ type: 'press', pad });
}

function settle({ transient }: SimonSession): void {
  transient.set({ settling: true });
  after(SETTLE_MS, transient.signal(), () => transient.set({ settling: false }));
}

function markMistake(view: SimonView, session: SimonSession): void {
  const { host, store, transient } = session;
  const endsWell = view.winner !== null || earnedMedal(store.getState()) !== null;
  host.speaker.play(endsWell ? [...BUZZ, ...fanfare(1100)] : BUZZ, transient.signal());
  vibrate(host, 80);
  settle(session);
  // A player with tries left is shown the round again without asking. If the turn has passed,
  // the game waits until the next player is ready.
  const forgiven = view.phase === 'paused' && view.mistake?.player === view.player;
  if (forgiven && !readsOut(session)) {
    after(SETTLE_MS, transient.signal(), () => store.dispatch({ type: 'next' }));
  }
}

function markWin(session: SimonSession): void {
  const { host, transient } = session;
  const lap = LAP.map((pad, n) => ({ pad, at: 400 + n * 340, ms: 300 }));
  host.speaker.play(fanfare(400), transient.signal());
  showCues(lap, transient.signal(), (lit) => transient.set({ lit }));
  settle(session);
}

function markCleared(session: SimonSession): void {
  const { host, store, transient } = session;
  if (!newMedal(store.getState())) return continueSoon(session);
  host.speaker.play(fanfare(400), transient.signal());
  continueSoon(session, MEDAL_MS);
}

function playMove({ action, after: view }: Move<SimonScreenTypes>, session: SimonSession): void {
  const { host, store, transient } = session;
  if (view.phase === 'showing') return showRound(view, session);
  if (view.mistake) return markMistake(view, session);
  if (action.type === 'press') {
    const cue = { pad: action.pad, at: 0, ms: PRESS_MS };
    playCues(host.speaker, [cue], transient.signal(), (lit) => transient.set({ lit }));
    vibrate(host, 8);
  }
  if (view.status === 'won') markWin(session);
  if (view.phase === 'cleared') markCleared(session);
  if (view.phase === 'input' && view.limitMs) {
    after(view.limitMs, transient.signal(), () => store.dispatch({ type: 'timeout' }));
  }
}

export function runEffects(event: RoundEvent<SimonScreenTypes>, session: SimonSession): void {
  const { host, store } = session;
  if (event.type === 'dealt') host.announce(statusText(store.getState(), host));
  if (event.type !== 'moved') return;
  keepRecords(event, session);
  // When pads are read out, the announcement of the last one already says whose turn it is.
  // Another announcement would cut it short.
  if (event.action.type !== 'shown' || !readsOut(session)) {
    host.announce(moveText(store.getState(), host));
  }
  playMove(event, session);
}

/** Stops all that is playing or waiting, and pauses a round that is under way. */
export function interrupt({ store, transient }: SimonSession): void {
  transient.reset();
  const phase = store.getState().round?.view.phase;
  if (phase === 'showing' || phase === 'input') store.dispatch({ type: 'pause' });
}

/** Interrupts when the tab is hidden or a dialog opens. Returns a way to stop. */
export function watchAttention(session: SimonSession): () => void {
  const watching = new AbortController();
  const { signal } = watching;

  function onFocus(event: Event): void {
    const view = session.store.getState().round?.view;
    // With no clock running, the turn can simply wait, and so is not marked as helped.
    const canWait = view?.phase === 'input' && !view.limitMs;
    const dialog = (event.composedPath()[0] as Element).closest('dialog');
    if (!canWait && dialog && !dialog.contains(session.element)) interrupt(session);
  }

  document.addEventListener('visibilitychange', () => document.hidden && interrupt(session), {
    signal,
  });
  // The listener is on the root node, since focus that moves within a shadow root does not
  // reach the document.
  session.element?.getRootNode().addEventListener('focusin', onFocus, { signal });
  return () => watching.abort();
}
