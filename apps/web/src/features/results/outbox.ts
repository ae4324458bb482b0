import { load } from '@parlour/core';
import { medalOf, type DailyView } from '@parlour/core/daily';
import * as v from 'valibot';
import { findGame } from '../../catalog/games.ts';
import { changeDatabase, problemOf, type Transaction } from '../../platform/database.ts';
import { askToPersist, storedKeys, writeText } from '../../platform/storage.ts';
import { isOrigin, outboxKey, type Origin } from '../../storage/keys.ts';
import { queueChange } from '../../storage/merge-items.ts';
import { reportStorage, storedRecord } from '../../storage/record.ts';
import {
  BY_POINTS,
  isOnItsDay,
  parseSummary,
  RESULT_FORMAT,
  type Log,
  type Summary,
} from '../../storage/summary.ts';

// A round can be carried to a second device, and each can then finish it. Both endings are
// kept: the one that arrives second has its finishing time added to its id.

type Finish = Pick<Summary, 'id' | 'finishedAt'>;

/** The id of the round that a result ended. */
export function roundIdOf({ id, finishedAt }: Finish): string {
  const suffix = `~${finishedAt}`;
  return id.endsWith(suffix) ? id.slice(0, -suffix.length) : id;
}

/** The two ids under which a result may be stored. */
export function possibleIds(result: Finish): [plain: string, timed: string] {
  const id = roundIdOf(result);
  return [id, `${id.slice(0, 180)}~${result.finishedAt}`];
}

/** The id under which this ending is stored already, or else the one to store it under. */
export function storageId(result: Summary, stored: ReadonlyMap<string, unknown>): string {
  const [plain, timed] = possibleIds(result);
  // A room's round ends only once, though each of a player's tabs notes a different time for it.
  if (result.origin === 'room') return plain;
  const first = stored.get(plain);
  if (v.is(v.object({ finishedAt: v.literal(result.finishedAt) }), first)) return plain;
  if (stored.get(timed) !== undefined) return timed;
  // A record that cannot be read may be this very ending.
  return parseSummary(first) ? timed : result.id;
}

export interface Result {
  readonly summary: Summary;
  readonly log: Log;
}

export function withId({ summary, log }: Result, id: string): Result {
  return { summary: { ...summary, id }, log: { ...log, id } };
}

export function storeResult(transaction: Transaction, { summary, log }: Result): Promise<unknown> {
  return transaction
    .objectStore('summaries')
    .add(summary)
    .then(() => transaction.objectStore('logs').put(log));
}

async function storeIfNew(transaction: Transaction, result: Result): Promise<void> {
  const stored = new Map<string, unknown>();
  for (const id of possibleIds(result.summary))
    stored.set(id, await transaction.objectStore('summaries').get(id));
  const id = storageId(result.summary, stored);
  if (stored.get(id) !== undefined) return;
  await storeResult(transaction, withId(result, id));
  await queueChange(transaction, [['summaries', id]]);
}

/** Only enough to find the game. The rest is checked once it has become a summary. */
const finishedSchema = v.looseObject({ save: v.object({ game: v.string() }) });

const scoredSchema = v.looseObject({ save: v.null(), points: v.number() });

function resultOfPoints({
  points,
  ...round
}: v.InferOutput<typeof scoredSchema>): Result | 'damaged' {
  const summary = parseSummary({
    ...round,
    format: RESULT_FORMAT,
    mode: BY_POINTS,
    origin: 'room',
    outcome: { kind: 'points', points },
    facts: { points },
  });
  return summary ? { summary, log: { id: summary.id, save: null } } : 'damaged';
}

/** Turns a finished round, as the store wrote it, into a result. */
async function resultOf(finished: unknown): Promise<Result | 'newer' | 'damaged'> {
  if (v.is(scoredSchema, finished)) return resultOfPoints(finished);
  if (!v.is(finishedSchema, finished)) return 'damaged';
  const { id, origin, startedOn, finishedAt, helped, save } = finished;
  const { game } = save;
  const entry = findGame(game);
  if (!entry) return 'newer';

  const [{ recap }, own] = await Promise.all([entry.loadRecap(), entry.loadStatistics?.()]);
  const loaded = load(recap.game, save);
  if (!loaded.ok) return loaded.error === 'newer' ? 'newer' : 'damaged';

  const { playthrough } = loaded;
  const view = recap.game.view(playthrough.state);
  const { kind, key }: Partial<Origin> = isOrigin(origin) ? origin : {};
  const summary = parseSummary({
    format: RESULT_FORMAT,
    id,
    game,
    mode: recap.modeId(playthrough.deal),
    origin: kind,
    ...(kind === 'daily' && {
      day: key,
      medal: medalOf(view as DailyView, helped === true) ?? 'none',
    }),
    startedOn,
    finishedAt,
    status: view.status,
    helped,
    outcome: recap.outcome(playthrough),
    facts: own?.statistics.facts(playthrough) ?? {},
  });
  return summary ? { summary, log: { id: summary.id, save } } : 'damaged';
}

async function readOutbox(justFinished?: object): Promise<Result[]> {
  const waiting = storedKeys(outboxKey('')).map((key) => {
    const record = storedRecord(key, (data) => data);
    return { finished: record.read(), setAside: () => record.setAside() };
  });
  // With localStorage full, the round that has just ended is in no outbox.
  waiting.push({ finished: justFinished, setAside: () => undefined });

  const results = new Map<string, Result>();
  for (const { finished, setAside } of waiting) {
    if (finished === undefined) continue;
    const result = await resultOf(finished).catch(console.warn);
    if (result === 'damaged') setAside();
    else if (result === 'newer') reportStorage('newer');
    else if (result) results.set(result.summary.id, result);
  }
  return [...results.values()];
}

/**
 * Moves finished rounds from localStorage into the database, and gives those that it could not.
 * Any number of tabs may do this at once: a result is added only if it is new.
 */
export async function fileOutbox(justFinished?: object): Promise<Result[]> {
  const results = await readOutbox(justFinished);
  if (results.length === 0) return [];
  if (results.some(({ summary }) => isOnItsDay(summary))) askToPersist();
  try {
    await changeDatabase(async (transaction) => {
      for (const result of results) await storeIfNew(transaction, result);
    });
  } catch (error) {
    reportStorage(problemOf(error));
    return results;
  }
  for (const { summary } of results) writeText(outboxKey(summary.id), null);
  return [];
}

let filing: Promise<unknown> = Promise.resolve();

/** Files a round after those before it, which would otherwise each go through the whole outbox. */
export function enqueueResult(finished: object): Promise<unknown> {
  filing = filing.then(() => fileOutbox(finished)).catch(console.warn);
  return filing;
}
