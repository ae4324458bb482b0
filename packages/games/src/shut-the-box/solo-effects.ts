import { feedback, sentences, type RoundEvent, type Session } from '../kit/index.ts';
import { explainRefusal, showMove, tell } from './effects.ts';
import { loadPuzzle } from './loaders.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';
import { hintWords, moveWords, prompt, wordingOf } from './wording.ts';

export function runEffects(
  event: RoundEvent<ShutTheBoxScreenTypes>,
  session: Session<ShutTheBoxScreenTypes>,
): void {
  const { host, store, transient } = session;
  const view = store.getState().round?.view;
  if (!view) return;
  if (view.foresight) {
    // A puzzle runs its own effects once it is on the screen, which is after it was dealt.
    if (event.type !== 'dealt') return;
    return void loadPuzzle().then(({ announceDeal }) => announceDeal(session), host.reportFailure);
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
  if (event.type === 'refused') return explainRefusal(session, { ...event, action }, view);
  showMove(session, action, (signal) => {
    host.announce(sentences(moveWords(wording, action, view), prompt(wording, view)));
    if (view.status !== 'playing') feedback(host, view.status, signal);
  });
}
