const QUIET_MS = 10_000;
const reportedAt = new Map<string, number>();

/** Tells the operator of a failure, but not again while it goes on repeating. */
export function reportFailure(message: string): void {
  if (performance.now() - (reportedAt.get(message) ?? -Infinity) < QUIET_MS) return;
  reportedAt.set(message, performance.now());
  console.error(`parlour: ${message}`);
}
