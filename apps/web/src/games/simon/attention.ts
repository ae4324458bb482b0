import { newScene } from './stage.ts';
import { store } from './store.ts';

/** Stops all that is playing or waiting, and pauses a round that is under way. */
export function interrupt(): void {
  newScene();
  store.act({ type: 'pause' });
}

/** Interrupts when the player looks away: at another tab, or at a dialog. Returns a way to stop. */
export function watchAttention(): () => void {
  const watching = new AbortController();
  document.addEventListener('visibilitychange', () => document.hidden && interrupt(), {
    signal: watching.signal,
  });
  document.addEventListener(
    'focusin',
    ({ target }) => {
      const view = store.getState().table?.view;
      // With no clock running, the turn can simply wait, and so is not marked as helped.
      const canWait = view?.phase === 'input' && !view.limitMs;
      if (!canWait && (target as Element).closest('dialog')) interrupt();
    },
    { signal: watching.signal },
  );
  return () => watching.abort();
}
