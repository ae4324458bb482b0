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

/** Runs a task after a delay, unless the signal is aborted first. */
export function after(ms: number, signal: AbortSignal, task: () => void): void {
  if (signal.aborted) return;
  const cancel = (): void => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener('abort', cancel);
    task();
  }, ms);
  signal.addEventListener('abort', cancel);
}
