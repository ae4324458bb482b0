import {
  startTransition,
  useCallback,
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
} from 'react';

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** False on a server and in the first render; true from a later render that holds up no paint. */
export function useMounted(): boolean {
  const [mounted, setMounted] = useState(false);
  useEffect(() => startTransition(() => setMounted(true)), []);
  return mounted;
}

/** Whether a control has the focus from a press. Noted with its click, the two share one render. */
export const isPressed = ({ target }: FocusEvent): boolean =>
  target.matches(':active:not(:focus-visible)');

/** A function that never changes and calls the latest `callback`, for memoised children. */
export function useStableCallback<Args extends unknown[]>(
  callback: ((...args: Args) => void) | undefined,
): (...args: Args) => void {
  const latest = useRef(callback);
  useInsertionEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current?.(...args), []);
}
