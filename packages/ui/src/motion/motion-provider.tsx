'use client';

import { useSyncExternalStore, type ReactNode } from 'react';
import { useMounted } from '../hooks.ts';
import { AnimatedContext } from './animated.ts';

/** Props of {@link MotionProvider}. */
export interface MotionProviderProps {
  /** Keeps everything still. The system's reduced-motion setting does so too. */
  readonly still?: boolean;
  /** Whatever should move. */
  readonly children?: ReactNode;
}

const reducedQuery = (): MediaQueryList | undefined =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

function watchReduced(onChange: () => void): () => void {
  const query = reducedQuery();
  query?.addEventListener('change', onChange);
  return () => query?.removeEventListener('change', onChange);
}

/**
 * Lets the pieces inside it move. Without it they work, with only their CSS animations.
 *
 * ```tsx
 * <MotionProvider><App /></MotionProvider>
 * ```
 */
export function MotionProvider({ still = false, children }: MotionProviderProps): ReactNode {
  const reduced = useSyncExternalStore(
    watchReduced,
    () => reducedQuery()?.matches ?? false,
    () => false,
  );
  // What is there at the start, such as the stars of a saved round, makes no entrance.
  const mounted = useMounted();
  return (
    <AnimatedContext.Provider value={mounted && !still && !reduced}>
      {children}
    </AnimatedContext.Provider>
  );
}
