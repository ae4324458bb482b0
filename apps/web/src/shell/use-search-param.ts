import { useSyncExternalStore } from 'react';

function watchAddress(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** With `'push'`, Back undoes the change. `null` removes the parameter. */
type SetParam = (value: string | null, entry?: 'replace' | 'push') => void;

/** State that is kept in the address, so that it survives a reload. `null` when prerendered. */
export function useSearchParam(name: string): readonly [string | null, SetParam] {
  const value = useSyncExternalStore(
    watchAddress,
    () => new URLSearchParams(location.search).get(name),
    () => null,
  );
  const set: SetParam = (next, entry = 'replace') => {
    const url = new URL(location.href);
    if (next === null) url.searchParams.delete(name);
    else url.searchParams.set(name, next);
    if (entry === 'push') history.pushState({ pushed: name }, '', url);
    else history.replaceState(null, '', url);
    // Browsers send this event only for Back and Forward.
    dispatchEvent(new PopStateEvent('popstate'));
  };
  return [value, set];
}
