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
