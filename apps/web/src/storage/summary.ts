import { isDate, type Medal } from '@parlour/core/daily';
import { type Outcome } from '@parlour/games/kit';
import * as v from 'valibot';
import { dateAt } from '../platform/clock.ts';

export const RESULT_FORMAT = 2;
const LATEST_TIME = Date.UTC(9999, 11, 31);

/** The mode of a room's round that is known by its points alone, and so has no save. */
export const BY_POINTS = 'room-points';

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
  /** How it went, without giving the answer away. */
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

const logSchema = v.object({ save: v.unknown() });

/** The unchecked save in a stored log, or in a result of a backup. */
export const saveOf = (log: unknown): unknown => (v.is(logSchema, log) ? log.save : undefined);

// Plain checks rather than pipes: the statistics page runs them on every result that there is.
const isCount = (raw: unknown): raw is number => Number.isSafeInteger(raw) && (raw as number) >= 0;
const isFact = (raw: unknown): boolean =>
  Array.isArray(raw) ? raw.length <= 100 && raw.every(isCount) : isCount(raw);

const isShortText = (raw: unknown): raw is string =>
  typeof raw === 'string' && raw !== '' && raw.length <= 200;

const shortText = v.custom<string>(isShortText);
const outcomeSchema = v.objectWithRest(
  { kind: shortText },
  v.custom<number | string>((raw) => isCount(raw) || isShortText(raw)),
);
const factsSchema = v.pipe(
  v.unknown(),
  v.check((raw) => !Array.isArray(raw)),
  v.record(v.string(), v.custom<Facts[string]>(isFact)),
);

/** A summary of format 1 as one of format 2. Anything else is left as it is. */
function upgraded(fields: Record<string, unknown>): Record<string, unknown> {
  const { format, mode, outcome } = fields;
  if (format !== 1) return fields;
  return {
    ...fields,
    format: 2,
    mode: isShortText(mode) ? modeOfFormat1(mode) : undefined,
    outcome: isShortText(outcome) ? outcomeOfFormat1(outcome) : undefined,
  };
}

/** Reads a summary of format 1 or 2. */
export const summarySchema: v.GenericSchema<unknown, Summary> = v.pipe(
  v.looseObject({}),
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
    outcome: outcomeSchema,
    medal: v.optional(v.picklist(['gold', 'silver', 'bronze', 'none'])),
    facts: factsSchema,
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

/** The date that a result is shown under: a daily's own, and otherwise when it was finished. */
export const dateOf = ({ day, finishedAt }: Summary): string => day ?? dateAt(finishedAt);

// Summaries of format 1 hold their mode and outcome as English text. The rest of this file reads it.

const MODE_PARTS = new Map([
  ['Standard', 'standard'],
  ['First letter', 'first-letter'],
  ['Classic', 'classic'],
  ['Relaxed', 'relaxed'],
  ['Reverse', 'reverse'],
  ['Add one', 'add-one'],
  ['slow', 'slow'],
  ['forgiving', 'forgiving'],
]);

const BOX_MODE = /^(\d+) cards, (golf|missionary|digital)(?:, (choice of dice|always two dice))?$/;

function modePart(words: string): string | undefined {
  const [, players, goal, seconds] =
    /^(?:(\d+) players|goal (\d+)|([\d.]+) s limit)$/.exec(words) ?? [];
  if (players) return `players-${players}`;
  if (goal) return `goal-${goal}`;
  return seconds ? `limit-${Math.round(Number(seconds) * 1000)}` : MODE_PARTS.get(words);
}

/** The id of a mode from its English name in format 1. An unknown name is its own id. */
export function modeOfFormat1(name: string): string {
  const [, tiles, scoring, dice] = BOX_MODE.exec(name) ?? [];
  if (tiles) {
    const oneDie = !dice ? 'low-total' : dice === 'choice of dice' ? 'high-shut' : 'never';
    return `${tiles} ${scoring} ${oneDie}`;
  }
  const parts = name.split(', ').map(modePart);
  return parts.includes(undefined) ? name : parts.join(' ');
}

/** Each pattern's groups are numbers, for the fields named after the kind. */
const OUTCOMES: readonly (readonly [pattern: RegExp, kind: string, ...fields: string[]])[] = [
  [/^Solved with (\d+) stars?$/, 'solved', 'stars'],
  [/^Gave up$/, 'gave-up'],
  [/^Out of guesses$/, 'out-of-guesses'],
  [/^Not found$/, 'not-found'],
  [/^Found the letter$/, 'found-letter'],
  [/^Found with (?:no|(\d+)) miss(?:es)?$/, 'found', 'misses'],
  [/^Shut every card$/, 'shut'],
  [/^Scored (\d{1,15})$/, 'scored', 'score'],
  [/^Player (\d+) won at level (\d+)$/, 'winner', 'player', 'level'],
  [/^Reached the goal of (\d+)$/, 'goal', 'level'],
  [/^Reached level (\d+)$/, 'level', 'level'],
];

/** An outcome from its English words in format 1. Unknown words are kept, as the kind `text`. */
export function outcomeOfFormat1(text: string): Outcome {
  for (const [pattern, kind, ...fields] of OUTCOMES) {
    const match = pattern.exec(text);
    if (!match) continue;
    const values = fields.map((field, n) => [field, Number(match[n + 1] ?? 0)] as const);
    return { ...Object.fromEntries(values), kind };
  }
  return { kind: 'text', text };
}
