import { fieldsOf } from '@parlour/games/kit';
import { useSyncExternalStore } from 'react';

// Hooks for what a prerendered page cannot know until it is in a browser.

const neverChanges = (): (() => void) => () => undefined;

/** False in the prerendered page, where a control would look ready but do nothing. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

export function watchAddress(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** `null` removes a parameter. With `'push'`, Back undoes the change. */
export function setSearchParam(
  name: string,
  value: string | null,
  entry: 'replace' | 'push' = 'replace',
): void {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  const undoesPush = value === null && fieldsOf(history.state).pushed === name;
  if (entry === 'push') history.pushState({ pushed: name }, '', url);
  else history.replaceState(null, '', url);
  // Browsers send this event only for Back and Forward, but `useSearchParam` needs it now too.
  dispatchEvent(new PopStateEvent('popstate'));
  // The entry that was pushed is left, or the player's next Back would seem to do nothing.
  if (undoesPush) history.back();
}

/** State that is kept in the address, so that it survives a reload. `null` when prerendered. */
export function useSearchParam(name: string): string | null {
  return useSyncExternalStore(
    watchAddress,
    () => new URLSearchParams(location.search).get(name),
    () => null,
  );
}
