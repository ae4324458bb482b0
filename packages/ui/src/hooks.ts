import {
  startTransition,
  useCallback,
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** False on a server and in the first render; true from a later render that holds up no paint. */
export function useMounted(): boolean {
  const [mounted, setMounted] = useState(false);
  useEffect(() => startTransition(() => setMounted(true)), []);
  return mounted;
}

/** Notes what has taken the focus. After a tap that can wait until the tap has been painted. */
export function noteFocus(target: Element, note: () => void): void {
  if (target.matches(':focus-visible')) note();
  else startTransition(note);
}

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
