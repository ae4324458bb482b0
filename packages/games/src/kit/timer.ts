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
