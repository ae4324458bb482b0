import { LazyMotion, type FeatureBundle } from 'framer-motion';
import { startTransition, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { AnimatedContext } from './animated.ts';
import { LoadedSpanContext } from './motion-span.tsx';

/** Props of {@link MotionProvider}. */
export interface MotionProviderProps {
  /** Keeps everything still and loads nothing. The system's reduced-motion setting does so too. */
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
 * Loads the animation features after the first render. Without it, pieces work but do not move.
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
  const wanted = !still && !reduced;
  const [loaded, setLoaded] = useState<typeof import('./features.ts') | null>(null);

  // LazyMotion asks for its features once, on mounting, so it gets a promise to be kept later.
  const [features] = useState(() => {
    let deliver: (bundle: FeatureBundle) => void;
    const promise = new Promise<FeatureBundle>((resolve) => (deliver = resolve));
    return { request: () => promise, deliver: (bundle: FeatureBundle) => deliver(bundle) };
  });

  useEffect(() => {
    if (!wanted) return;
    import('./features.ts')
      .then((module) => {
        features.deliver(module.domAnimation);
        return module;
      })
      // A transition, like LazyMotion’s own update, so that this one never lands before it.
      .then((module) => startTransition(() => setLoaded(module)))
      // Motion is decoration: if its download fails, play goes on without it.
      .catch(() => setLoaded(null));
  }, [wanted, features]);

  return (
    <LazyMotion features={features.request}>
      <AnimatedContext value={wanted && loaded !== null}>
        <LoadedSpanContext value={loaded}>{children}</LoadedSpanContext>
      </AnimatedContext>
    </LazyMotion>
  );
}
