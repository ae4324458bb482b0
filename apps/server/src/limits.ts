import { getHeapStatistics } from 'node:v8';
import type { Rate } from './rate-limit.ts';

export const MB = 1_000_000;
export const DAY_MS = 86_400_000;
const DAY_SECONDS = DAY_MS / 1000;

/** The part of each budget of memory that one address may take up. */
export const MEMORY_SHARE = 0.5;

/** The budgets that a log counts toward: its share's if it has one, and the server's, which is `undefined`. */
export const partsFor = (share: number | undefined): (number | undefined)[] =>
  share === undefined ? [undefined] : [share, undefined];

/** What one server allows. Core's `roomLimits` has what a room can hold, and each kind of log its own. */
export interface Limits {
  readonly rooms: number;
  /** Linked devices, tables and classes together. */
  readonly logs: number;
  /** How long a room lasts after its last event, and a lasting room or any other log after its last use. */
  readonly lifetimeMs: number;
  readonly keepMs: number;
  readonly storageBytes: number;
  /** The part of `rooms`, `logs` and `storageBytes` that what one address has made may take up. */
  readonly share: number;
  /** The stored size of all the logs that one process holds in memory. */
  readonly loadedBytes: number;
  /** Requests and answers that are on their way. */
  readonly passingBytes: number;
  readonly planBytes: number;
  readonly messageBytes: number;
  /** From one connection. */
  readonly messages: Rate;
  /** From one address, which may be a whole school's. */
  readonly connections: number;
  readonly wrongCodes: Rate;
  readonly wrongKeys: Rate;
  readonly openings: Rate;
  readonly roomBytes: Rate;
  readonly requests: Rate;
  readonly creations: Rate;
  readonly logBytes: Rate;
  /** For one claim on one log, such as one pupil of a class. */
  readonly wrongSecrets: Rate;
  /** To one room on one process: with one token, and of people who have no seat. */
  readonly tabs: number;
  readonly visitors: number;
}

export const DEFAULT_LIMITS: Limits = {
  rooms: 10_000,
  logs: 200_000,
  lifetimeMs: 14 * DAY_MS,
  keepMs: 400 * DAY_MS,
  storageBytes: 4000 * MB,
  share: 0.1,
  // A replayed log takes several times its stored size.
  loadedBytes: Math.floor(getHeapStatistics().heap_size_limit / 20),
  passingBytes: 64 * MB,
  planBytes: 500_000,
  messageBytes: 16_000,
  messages: { burst: 100, perSecond: 50 },
  connections: 2000,
  wrongCodes: { burst: 1000, perSecond: 1 },
  wrongKeys: { burst: 50, perSecond: 1 / 30 },
  openings: { burst: 200, perSecond: 1 / 60 },
  roomBytes: { burst: 500 * MB, perSecond: (100 * MB) / DAY_SECONDS },
  requests: { burst: 2000, perSecond: 200 },
  creations: { burst: 500, perSecond: 1 / 60 },
  logBytes: { burst: 200 * MB, perSecond: (50 * MB) / DAY_SECONDS },
  wrongSecrets: { burst: 10, perSecond: 1 / 30 },
  tabs: 8,
  visitors: 300,
};
