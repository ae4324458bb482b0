import {
  useDeferredValue,
  useEffect,
  useInsertionEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';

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

/** The value of the latest render, for a listener that must not be added again for each one. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => void (latest.current = value));
  return latest;
}

interface AfterPaintProps {
  /** Each new value holds the children back. The first, after `undefined`, does not. */
  readonly change: unknown;
  readonly children: ReactNode;
}

/**
 * Leaves its children as they were until a change has been painted, so that what is under the finger
 * answers first. They must take that change from their props, and not from a store.
 */
export function AfterPaint({ change, children }: AfterPaintProps): ReactNode {
  const earlier = useDeferredValue(children);
  const painted = useDeferredValue(change);
  const [overtaken, setOvertaken] = useState<unknown>();
  const isBehind = painted !== change && painted !== undefined && painted !== overtaken;

  // Tab ends the wait, or on a slow device it would pass over controls that have just come into play.
  useEffect(() => {
    if (!isBehind) return;
    const catchUp = ({ key }: KeyboardEvent): void => {
      if (key === 'Tab') setOvertaken(() => painted);
    };
    document.addEventListener('keydown', catchUp, true);
    return () => document.removeEventListener('keydown', catchUp, true);
  }, [isBehind, painted]);

  return isBehind ? earlier : children;
}

/** Becomes true a paint after `value` does, and false at once: for something that is slow to mount. */
export function useAfterPaint(value: boolean): boolean {
  return useDeferredValue(value) && value;
}
