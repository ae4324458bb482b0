/** Milliseconds since 1970. */
export function now(): number {
  return Date.now();
}

/** The local calendar date, as YYYY-MM-DD. */
export function today(): string {
  const date = new Date();
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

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
