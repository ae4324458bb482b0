import type { LogDenial } from '@parlour/core/log';
import type { RoomDenial } from '@parlour/core/room';
import { reportFailure } from './output.ts';

export type Denial = RoomDenial | LogDenial;

/** A failure that the client is told the reason for. */
export class Denied extends Error {
  readonly reason: Denial;
  readonly retryAfterMs?: number;

  constructor(reason: Denial, message: string = reason, retryAfterMs?: number) {
    super(message);
    this.reason = reason;
    this.retryAfterMs = retryAfterMs;
  }
}

export const isDenied = (error: unknown, ...reasons: Denial[]): boolean =>
  error instanceof Denied && reasons.includes(error.reason);

/** What to tell a client of an error. Any but a denial is the store's, and the client tries again. */
export function denialOf(error: unknown): Denial {
  if (error instanceof Denied) return error.reason;
  // Only the kind of error: its message could quote an entry, and so a name.
  const { code, constructor } = error as NodeJS.ErrnoException;
  reportFailure(`The store could not be read or written (${code ?? constructor.name}).`);
  return 'unavailable';
}
