import type { SimonSession } from './types.ts';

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
  // In a shadow root, this hears the game's own dialogs.
  session.element?.getRootNode().addEventListener('focusin', onFocus, { signal });
  return () => watching.abort();
}
