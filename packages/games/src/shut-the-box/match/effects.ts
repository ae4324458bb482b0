import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { advise } from '@parlour/core/shut-the-box/coach';
import { useEffect } from 'react';
import {
  after,
  feedback,
  sentences,
  useSession,
  type RoundEvent,
  type RoundStore,
  type Session,
} from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { explainRefusal, showMove } from '../effects.ts';
import type { ShutTheBoxMatchScreenTypes } from '../types.ts';
import { wordingOf } from '../wording.ts';
import { matchMoveWords, newBoxWords, playerOf } from './wording.ts';

/** Taps are ignored for longer than by default, as "Play again" appears where "Skip ahead" was. */
const RESULT_GUARD_MS = 1500;

export function runEffects(
  event: RoundEvent<ShutTheBoxMatchScreenTypes>,
  session: Session<ShutTheBoxMatchScreenTypes>,
): void {
  const { host, store, transient } = session;
  const view = store.getState().round?.view;
  if (!view || event.type === 'hinted') return;
  if (event.type === 'dealt') {
    return host.announce(
      sentences(
        host.text(catalogue('shut-the-box/match'))('dealt'),
        newBoxWords(wordingOf(host), view),
      ),
    );
  }
  const { action } = event;
  if (action.type === 'pass') {
    if (event.type === 'moved') host.announce(newBoxWords(wordingOf(host), view));
    return;
  }
  if (event.type === 'refused') return explainRefusal(session, action, event.reason, view.box);

  const show = (): void =>
    showMove(session, action, (signal) => {
      host.announce(matchMoveWords(wordingOf(host), action, view));
      if (view.box.status === 'playing') return;
      session.guard(view.status === 'playing' ? undefined : RESULT_GUARD_MS);
      feedback(host, view.status === 'won' ? 'won' : view.box.status, signal);
    });
  if (!playerOf(view).computer || view.box.phase === 'over') return show();
  // "Skip ahead" makes a computer's moves all at once. Each move cancels the timer of the one
  // before, so only the last is sounded and announced.
  transient.set({ rolling: action.type === 'roll' });
  after(0, transient.signal(), show);
}

/** Long enough to see each step: the roll, the cards it flips, and those cards shutting. */
const STEP_MS = 850;

/** Plays `box` a step at a time for the lowest expected score. Give `undefined` to wait. */
export function useComputer(box: ShutTheBoxView | undefined, hasFlipped: boolean): void {
  const { host, store } = useSession<ShutTheBoxMatchScreenTypes>();
  useEffect(() => {
    const action = box && advise(box, 'score');
    if (!action) return undefined;
    const step = new AbortController();
    after(STEP_MS, step.signal, () => {
      if (action.type === 'roll' || hasFlipped) return store.dispatch(action, []);
      store.setDraft(action.tiles);
      feedback(host, 'flip');
    });
    return () => step.abort();
  }, [box, hasFlipped, host, store]);
}

/** Plays out a computer's box at once. */
export function skipAhead(store: RoundStore<ShutTheBoxMatchScreenTypes>): void {
  const view = store.getState().round?.view;
  const action = view?.players[view.seat]?.computer && advise(view.box, 'score');
  if (!action) return;
  store.dispatch(action, []);
  if (store.getState().round?.view !== view) skipAhead(store);
}
