import { isDate } from '@parlour/core/daily';
import * as v from 'valibot';
import { fieldsOf } from '@parlour/games/kit';

export const RESULT_FORMAT = 1;
const LAST_MOMENT = Date.UTC(9999, 11, 31);

/** Numbers that a game notes of a finished round, by names of its own. */
export type Facts = Readonly<Record<string, number | readonly number[]>>;

/** All that totals and lists need of one result. Its moves are in the log of the same id. */
export interface Summary {
  readonly format: typeof RESULT_FORMAT;
  /** The round's id. */
  readonly id: string;
  readonly game: string;
  /** The mode's name. Results are compared only within one mode. */
  readonly mode: string;
  readonly origin: 'free' | 'daily' | 'challenge' | 'list';
  /** For a daily, the date whose puzzle it was. */
  readonly day?: string;
  readonly startedOn: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  readonly status: 'won' | 'lost';
  readonly helped: boolean;
  /** How it went, in a few words that spoil nothing. */
  readonly outcome: string;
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

const shortText = v.custom<string>(
  (raw) => typeof raw === 'string' && raw !== '' && raw.length <= 200,
);
const facts = v.custom<Facts>(
  (raw) =>
    raw === fieldsOf(raw) && !Array.isArray(raw) && Object.values(fieldsOf(raw)).every(isFact),
);

export const summarySchema: v.GenericSchema<unknown, Summary> = v.pipe(
  v.object({
    format: v.literal(RESULT_FORMAT),
    id: shortText,
    game: shortText,
    mode: shortText,
    origin: v.picklist(['free', 'daily', 'challenge', 'list']),
    day: v.optional(v.custom<string>(isDate)),
    startedOn: v.pipe(v.string(), v.isoDate()),
    finishedAt: v.custom<number>((raw) => isCount(raw) && raw <= LAST_MOMENT),
    status: v.picklist(['won', 'lost']),
    helped: v.boolean(),
    outcome: shortText,
    facts,
  }),
  v.check(({ origin, day }) => (origin === 'daily') === (day !== undefined)),
);

/** Whether a record says that its format is later than the one that this release reads. */
export function isNewerThan(format: number, raw: unknown): boolean {
  const given = fieldsOf(raw).format;
  return Number.isInteger(given) && (given as number) > format;
}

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
