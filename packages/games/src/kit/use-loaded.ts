import { useEffect, useState } from 'react';

/**
 * The result of a loader such as `() => import('./help.tsx')`: `undefined` on its way or while the
 * loader is `null`, and `'failed'` if it fails. Keep the loader the same between renders.
 * `React.lazy` would hold each reveal back by 300 ms and turn a lost connection into a crash.
 */
export function useLoaded<Value>(
  load: (() => Promise<Value>) | null,
): Value | 'failed' | undefined {
  const [loaded, setLoaded] = useState<{ by: unknown; value: Value | 'failed' }>();
  useEffect(() => {
    let wanted = true;
    const settle = (value: Value | 'failed'): void => {
      if (wanted) setLoaded({ by: load, value });
    };
    load?.().then(settle, () => settle('failed'));
    return () => void (wanted = false);
  }, [load]);
  return load && loaded?.by === load ? loaded.value : undefined;
}
