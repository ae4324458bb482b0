import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { advise } from '@parlour/core/shut-the-box/coach';
import { useEffect } from 'react';
import { after, feedback, useSession, type RoundStore } from '../../kit/index.ts';
import type { ShutTheBoxMatchScreenTypes } from './types.ts';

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
