/** Milliseconds since 1970. */
export function now(): number {
  return Date.now();
}

/** The local calendar date of a moment, as YYYY-MM-DD. */
export function dateAt(ms: number): string {
  const offsetMs = new Date(ms).getTimezoneOffset() * 60_000;
  return new Date(ms - offsetMs).toISOString().slice(0, 10);
}

export const today = (): string => dateAt(now());

/** Whole minutes until the local date changes, rounded up. A day need not have 24 hours. */
export function minutesToMidnight(): number {
  const date = new Date(now());
  const midnight = new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1);
  return Math.ceil((midnight.getTime() - date.getTime()) / 60_000);
}

/**
 * Calls back every second. One long timer would go wrong when the device sleeps, or when its time
 * or time zone is changed.
 */
export function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  document.addEventListener('visibilitychange', onTick);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onTick);
  };
}

/**
 * Calls back every `ms` while the page is in sight, and at once when it comes back into sight or
 * online. The function that it returns stops that.
 */
export function pollWhileShown(ms: number, onPoll: () => Promise<unknown>): () => void {
  const stopped = new AbortController();
  const poll = (): void => void (document.hidden || onPoll());
  const timer = setInterval(poll, ms);
  document.addEventListener('visibilitychange', poll, stopped);
  addEventListener('online', poll, stopped);
  return () => {
    clearInterval(timer);
    stopped.abort();
  };
}
