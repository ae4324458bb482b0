/** Rises whenever a page of the last release could no longer use this server's logs. */
export const LOG_PROTOCOL = 1;

/** The answer to `GET api/logs` and to `GET api/rooms`: what a server offers. */
export interface ServerStatus {
  readonly protocol: number;
  /** Why it can keep nothing at present. */
  readonly problem: 'switched-off' | 'storage' | null;
  /** The cause of a storage problem, told only to the server's own computer. */
  readonly detail: string | null;
  /** The address given by `--public-url`. */
  readonly publicUrl: string | null;
  /** The portal's addresses on the local network, told only to the server's own computer. */
  readonly addresses: readonly string[];
  /** Whether the server lets in its own computer alone. */
  readonly localOnly: boolean;
  /** Whether this browser has the secret that lets it open the server to the local network. */
  readonly isOwner: boolean;
  /** Whether opening a room or creating a log takes the key given by `--host-key`. */
  readonly needsHostKey: boolean;
  /** How long a log lasts after its last use. */
  readonly keepDays: number;
}

/** Who is asking. */
export interface LogCredentials {
  /** 32 hexadecimal digits that nobody else can guess. The server keeps only their hash. */
  readonly token: string;
  /** Who the visitor says they are, such as a pupil's number. Wrong tries are slowed for each claim. */
  readonly claim?: string;
  /** Something that lets a visitor in, such as an invitation. It is never stored. */
  readonly secret?: string;
}

/** One request to a log: what to add to it, and what to read. */
export interface LogExchange<Command> {
  /** Makes the log if there is none. */
  readonly create?: boolean;
  readonly hostKey?: string;
  /** A command counts once for each token and id, however often it is sent. */
  readonly commands?: readonly { readonly id: string; readonly command: Command }[];
  /** The cursor of the last page read. Without one, reading begins at the start. */
  readonly cursor?: string | null;
  /** Which part of the view is wanted. */
  readonly query?: unknown;
}

/** The answer to an exchange. */
export interface LogPage<View, Item> {
  /** One for each command: `null` if it is in the log, now or from before. */
  readonly refusals: readonly (string | null)[];
  readonly view: View;
  /** What this visitor may see of the entries after the cursor. */
  readonly entries: readonly Item[];
  readonly cursor: string;
  /** Whether there are entries after this page's cursor. */
  readonly more: boolean;
  /**
   * Whether the log was rewritten, or lost an entry, since the cursor was given out. The entries are
   * then from the start, and the client should send again whatever they lack.
   */
  readonly restarted: boolean;
  /** How many of the log's entries cannot be read, and are passed over. */
  readonly damaged: number;
  readonly bytes: number;
  readonly maxBytes: number;
}

/** Why a server refused a whole request. */
export type LogDenial =
  | 'no-log'
  | 'deleted'
  | 'taken'
  | 'not-allowed'
  | 'host-key'
  | 'malformed'
  | 'outdated'
  | 'unreadable'
  | 'other-site'
  | 'too-large'
  | 'log-full'
  | 'server-full'
  | 'share-full'
  | 'too-many-tries'
  | 'too-fast'
  | 'switched-off'
  | 'unavailable';
