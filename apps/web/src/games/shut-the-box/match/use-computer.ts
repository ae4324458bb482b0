import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { advise } from '@parlour/core/shut-the-box/coach';
import { useEffect } from 'react';
import { after } from '../../../platform/clock.ts';
import { feedback } from '../../../play/feedback.ts';
import { matchStore } from './store.ts';

/** Long enough to see each step: the roll, the cards it flips, and those cards shutting. */
const STEP_MS = 850;

/** Plays `box` a step at a time for the lowest expected score. Give `undefined` to wait. */
export function useComputer(box: ShutTheBoxView | undefined, hasFlipped: boolean): void {
  useEffect(() => {
    const action = box && advise(box, 'score');
    if (!action) return undefined;
    const step = new AbortController();
    after(STEP_MS, step.signal, () => {
      if (action.type === 'roll' || hasFlipped) return void matchStore.act(action, []);
      matchStore.setDraft(action.tiles);
      feedback('flip');
    });
    return () => step.abort();
  }, [box, hasFlipped]);
}
