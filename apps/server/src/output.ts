// The server's log. Nothing that a visitor sent goes into it: no name, token, key or address.
const QUIET_MS = 10_000;
const reportedAt = new Map<string, number>();
let notesEvents = false;

/** Plain on a terminal, and otherwise one line of JSON. */
export function print(level: 'info' | 'error', message: string, fields: object = {}): void {
  const time = new Date().toISOString();
  const msg = message.replaceAll(/\s*\n\s*/g, ' ');
  console.log(process.stdout.isTTY ? message : JSON.stringify({ time, level, msg, ...fields }));
}

/** The command notes what happens. A server that runs inside another program tells only of failures. */
export function startNoting(): void {
  notesEvents = true;
}

export function note(message: string): void {
  if (notesEvents) print('info', message);
}

/** Tells the operator of a failure, but not again while it goes on repeating. */
export function reportFailure(message: string): void {
  if (performance.now() - (reportedAt.get(message) ?? -Infinity) < QUIET_MS) return;
  reportedAt.set(message, performance.now());
  print('error', message);
}
