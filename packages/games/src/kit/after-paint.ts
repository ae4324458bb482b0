import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';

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
