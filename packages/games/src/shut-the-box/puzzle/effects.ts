import { feedback, sentences, type RoundEvent, type Session } from '../../kit/index.ts';
import { explainRefusal, showMove, tell } from '../effects.ts';
import type { ShutTheBoxScreenTypes } from '../types.ts';
import { boardWords, moveWords, wordingOf } from '../wording.ts';
import { puzzleHintWords, puzzlePrompt, takenBackWords, upcomingWords } from './wording.ts';

type SoloSession = Session<ShutTheBoxScreenTypes>;

/** Long enough that a tap meant for the next roll takes no turn back. */
const STUCK_GUARD_MS = 600;

export function announceDeal({ host, store }: SoloSession): void {
  const view = store.getState().round?.view;
  if (!view?.foresight || view.rolls > 0) return;
  const wording = wordingOf(host);
  const dealt = wording.t('dealt', { tiles: view.tiles });
  host.announce(sentences(dealt, upcomingWords(wording, view), puzzlePrompt(wording, view, false)));
}

export function runEffects(event: RoundEvent<ShutTheBoxScreenTypes>, session: SoloSession): void {
  const { host, store, transient } = session;
  const { round } = store.getState();
  if (!round?.view.foresight || event.type === 'dealt') return;
  const { view, helped } = round;
  const wording = wordingOf(host);

  if (event.type === 'hinted') {
    const { hint } = event;
    if (!hint) return tell(session, wording.t('hintTooSoon'));
    if (hint.action.type === 'shut' && hint.chance > 0)
      transient.set({ hinted: hint.action.tiles });
    return tell(session, puzzleHintWords(wording, hint));
  }

  const { action } = event;
  if (action.type === 'undo') {
    if (event.type === 'refused') return;
    const note = takenBackWords(wording, view, helped);
    transient.set({ note });
    feedback(host, 'flip');
    const board = sentences(boardWords(wording, view, []), upcomingWords(wording, view));
    return host.announce(sentences(note, board));
  }
  if (event.type === 'refused') return explainRefusal(session, { ...event, action }, view);

  showMove(session, action, (signal) => {
    // Cards may have been flipped, or a hint given, while the dice were rolling.
    const prompt = puzzlePrompt(wording, view, helped, store.getState().round?.draft);
    host.announce(sentences(moveWords(wording, action, view), transient.getState().note ?? prompt));
    if (view.status !== 'playing') feedback(host, view.status, signal);
    if (!view.stuck) return;
    feedback(host, 'wrong', signal);
    session.guard(STUCK_GUARD_MS);
  });
}
