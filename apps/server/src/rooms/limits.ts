import type { Rate } from './rate-limit.ts';

/** What one server allows. Core's `roomLimits` has what one room can hold. */
export interface Limits {
  readonly rooms: number;
  /** How long a room lasts after its last event. */
  readonly lifetimeMs: number;
  readonly planBytes: number;
  readonly messageBytes: number;
  /** From one connection. */
  readonly messages: Rate;
  /** From one address, which may be a whole school's. */
  readonly wrongCodes: Rate;
  readonly openings: Rate;
  /** To one room on one process: with one token, and of people who have no seat. */
  readonly tabs: number;
  readonly visitors: number;
}

export const DEFAULT_LIMITS: Limits = {
  rooms: 10_000,
  lifetimeMs: 14 * 24 * 3_600_000,
  planBytes: 500_000,
  messageBytes: 16_000,
  messages: { burst: 100, perSecond: 50 },
  wrongCodes: { burst: 1000, perSecond: 1 },
  openings: { burst: 200, perSecond: 1 / 60 },
  tabs: 8,
  visitors: 300,
};
