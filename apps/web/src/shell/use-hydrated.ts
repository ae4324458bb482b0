import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => undefined;

/** False in the prerendered page, where a control would look ready but do nothing. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
