import type { ServerOptions } from 'socket.io';

/** Keeps each room's log: a list of texts that only grows. A method rejects if the store fails. */
export interface Store {
  /**
   * Adds entries from position `n` if the log has exactly `n` already, and says whether it did.
   * All are added or none. The room then lasts until `expiresAt`, in ms since 1970.
   */
  append(room: string, n: number, entries: readonly string[], expiresAt: number): Promise<boolean>;
  /** Up to `limit` entries from position `n`. A room that has expired has none. */
  read(room: string, n: number, limit: number): Promise<string[]>;
  /** Deletes a room now. */
  expire(room: string): Promise<void>;
  /** Frees the space of expired rooms, and gives the number of rooms that are left. */
  sweep(): Promise<number>;
  /** Rejects, with the cause, if the store cannot be used at present. */
  check(): Promise<void>;
  /** For a store that several machines share: gives, once connected, the adapter that links them. */
  link?(use: (adapter: ServerOptions['adapter']) => void): void;
  close(): Promise<void>;
}
