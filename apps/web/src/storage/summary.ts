import { isDate, type Medal } from '@parlour/core/daily';
import { fieldsOf, type Outcome } from '@parlour/games/kit';
import * as v from 'valibot';
import { releasedMode, releasedOutcome } from './released-summary.ts';

export const RESULT_FORMAT = 2;
const LATEST_TIME = Date.UTC(9999, 11, 31);

/** Numbers that a game notes of a finished round, by names of its own. */
export type Facts = Readonly<Record<string, number | readonly number[]>>;

/** All that totals and lists need of one result. Its moves are in the log of the same id. */
export interface Summary {
  readonly format: typeof RESULT_FORMAT;
  /** The round's id. */
  readonly id: string;
  readonly game: string;
  /** The mode's id. Results are compared only within one mode. */
  readonly mode: string;
  readonly origin: 'free' | 'daily' | 'challenge' | 'list' | 'room';
  /** For a daily, the date whose puzzle it was. */
  readonly day?: string;
  readonly startedOn: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  readonly status: 'won' | 'lost';
  readonly helped: boolean;
  /** How it went. It spoils nothing. */
  readonly outcome: Outcome;
  /** For a daily, what it earned. One from before there were medals has no such field. */
  readonly medal?: Medal | 'none';
  readonly facts: Facts;
}

/** A result's deal and moves, as core saves them. */
export interface Log {
  readonly id: string;
  readonly save: unknown;
}

// Plain checks rather than pipes: the statistics page runs them on every result that there is.
const isCount = (raw: unknown): raw is number => Number.isSafeInteger(raw) && (raw as number) >= 0;
const isFact = (raw: unknown): boolean =>
  Array.isArray(raw) ? raw.length <= 100 && raw.every(isCount) : isCount(raw);

const isShortText = (raw: unknown): raw is string =>
  typeof raw === 'string' && raw !== '' && raw.length <= 200;

function isOutcome(raw: unknown): raw is Outcome {
  const fields = fieldsOf(raw);
  return (
    isShortText(fields.kind) &&
    Object.values(fields).every((value) => isCount(value) || isShortText(value))
  );
}

const shortText = v.custom<string>(isShortText);
const facts = v.custom<Facts>(
  (raw) =>
    raw === fieldsOf(raw) && !Array.isArray(raw) && Object.values(fieldsOf(raw)).every(isFact),
);

/** A summary of format 1 as one of format 2. Anything else is left as it is. */
function upgraded(raw: unknown): unknown {
  const fields = fieldsOf(raw);
  const { format, mode, outcome } = fields;
  if (format !== 1) return raw;
  return {
    ...fields,
    format: 2,
    mode: isShortText(mode) ? releasedMode(mode) : undefined,
    outcome: isShortText(outcome) ? releasedOutcome(outcome) : undefined,
  };
}

/** Reads a summary of any released format. */
export const summarySchema: v.GenericSchema<unknown, Summary> = v.pipe(
  v.unknown(),
  v.transform(upgraded),
  v.object({
    format: v.literal(RESULT_FORMAT),
    id: shortText,
    game: shortText,
    mode: shortText,
    origin: v.picklist(['free', 'daily', 'challenge', 'list', 'room']),
    day: v.optional(v.custom<string>(isDate)),
    startedOn: v.pipe(v.string(), v.isoDate()),
    finishedAt: v.custom<number>((raw) => isCount(raw) && raw <= LATEST_TIME),
    status: v.picklist(['won', 'lost']),
    helped: v.boolean(),
    outcome: v.custom<Outcome>(isOutcome),
    medal: v.optional(v.picklist(['gold', 'silver', 'bronze', 'none'])),
    facts,
  }),
  v.check(({ origin, day }) => (origin === 'daily') === (day !== undefined)),
);

export function parseSummary(raw: unknown): Summary | undefined {
  const { success, output } = v.safeParse(summarySchema, raw, { abortEarly: true });
  return success ? output : undefined;
}

/** The results that count, oldest first. Two devices can each finish a daily: the first counts. */
export function counted(summaries: readonly Summary[]): Summary[] {
  const tried = new Set<string>();
  return [...summaries]
    .sort((a, b) => a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : 1))
    .filter(({ id, game, day }) => {
      const puzzle = day ? `${day} ${game}` : id;
      return !tried.has(puzzle) && tried.add(puzzle);
    });
}

/** Whether a result keeps up the streak: a daily that was begun on its own day. */
export function isOnItsDay(summary: Summary): summary is Summary & { readonly day: string } {
  return summary.day === summary.startedOn;
}
