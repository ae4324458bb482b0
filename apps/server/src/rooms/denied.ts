import type { RoomDenial } from '@parlour/core/room';

const QUIET_MS = 10_000;
let reportedAt = -Infinity;

/** A failure that the client is told the reason for. */
export class Denied extends Error {
  readonly reason: RoomDenial;

  constructor(reason: RoomDenial, message: string = reason) {
    super(message);
    this.reason = reason;
  }
}

/** What to tell a client of an error. Any but a denial is the store's, and the client tries again. */
export function denialOf(error: unknown): RoomDenial {
  if (error instanceof Denied) return error.reason;
  if (performance.now() - reportedAt > QUIET_MS) {
    reportedAt = performance.now();
    // Only the kind of error: its message could quote an entry, and so a name.
    const { code, constructor } = error as NodeJS.ErrnoException;
    console.error(`parlour: A room could not be read or written (${code ?? constructor.name}).`);
  }
  return 'unavailable';
}
