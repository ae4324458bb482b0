import { load } from '@parlour/core';
import { medalOf, type DailyView } from '@parlour/core/daily';
import { fieldsOf } from '@parlour/games/kit';
import { findGame } from '../../catalog/games.ts';
import { changeDatabase, problemOf, type Transaction } from '../../platform/database.ts';
import { askToPersist, storedKeys, writeText } from '../../platform/storage.ts';
import { outboxKey } from '../../storage/keys.ts';
import { reportStorage } from '../../storage/problems.ts';
import { storedRecord } from '../../storage/record.ts';
import {
  isOnItsDay,
  parseSummary,
  RESULT_FORMAT,
  type Log,
  type Summary,
} from '../../storage/summary.ts';
import { possibleIds, storageId } from './result-id.ts';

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
  if (stored.get(id) === undefined) await storeResult(transaction, withId(result, id));
}

/** Turns a finished round, as the store wrote it, into a result. */
async function resultOf(finished: unknown): Promise<Result | 'newer' | 'damaged'> {
  const { id, origin, startedOn, finishedAt, helped, save } = fieldsOf(finished);
  const { game } = fieldsOf(save);
  if (typeof game !== 'string') return 'damaged';
  const entry = findGame(game);
  if (!entry) return 'newer';

  const [{ recap }, own] = await Promise.all([entry.loadRecap(), entry.loadStatistics?.()]);
  const loaded = load(recap.game, save);
  if (!loaded.ok) return loaded.error === 'newer' ? 'newer' : 'damaged';

  const { playthrough } = loaded;
  const view = recap.game.view(playthrough.state);
  const { kind, key } = fieldsOf(origin);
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
