import type { ServerOptions } from 'socket.io';

export interface StoredLog {
  readonly name: string;
  readonly expiresAt: number;
  readonly entries: readonly string[];
}

/** What a store holds. It may count expired logs until they are swept. */
export interface Usage {
  readonly rooms: number;
  /** Logs other than rooms. */
  readonly logs: number;
  readonly bytes: number;
}

/**
 * Writes entries if the log has exactly `n` already, the last of them `last` if that is given, and
 * says whether it did. All are written or none. The log then lasts until `expiresAt`, in ms since 1970.
 */
export type Write<Length = number> = (
  name: string,
  n: Length,
  entries: readonly string[],
  expiresAt: number,
  last?: string,
) => Promise<boolean>;

/**
 * Keeps logs: lists of texts, each under a name. A log counts toward the share that its first entry
 * names, even after it is replaced by entries that name none. A method rejects if the store fails.
 */
export interface Store {
  /** Adds the entries at the end. */
  readonly append: Write;
  /** Puts the entries in place of the whole log. If `n` is `null`, it does so whatever is there. */
  readonly replace: Write<number | null>;
  /** Up to `limit` entries from position `n`. A log that has expired has none. */
  read(name: string, n: number, limit: number): Promise<string[]>;
  /** Every log, each whole as it stood at one moment. */
  all(): AsyncIterable<StoredLog>;
  /** Deletes a log now. */
  expire(name: string): Promise<void>;
  /** Frees the space of expired logs. */
  sweep(): Promise<void>;
  /** What one share holds, or else the whole store. */
  usage(share?: number): Promise<Usage>;
  /** Rejects, with the cause, if the store cannot be written at present. */
  check(): Promise<void>;
  /** For a store that several machines share: gives, once connected, the adapter that links them. */
  link?(use: (adapter: ServerOptions['adapter']) => void): void;
  close(this: void): Promise<void>;
}

/** A room's name is its code, in capitals. Any other log's is `<kind>/<id>`, with a lower-case kind. */
export const isRoom = (name: string): boolean => !name.includes('/');
