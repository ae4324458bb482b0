import { load } from '@parlour/core';
import { fieldsOf } from '@parlour/games/kit';
import type { Transaction } from '../../platform/database.ts';
import { isNewerThan } from '../../storage/record.ts';
import { parseSummary, RESULT_FORMAT } from '../../storage/summary.ts';
import { storeResult, withId, type Result } from '../results/outbox.ts';
import { storageId } from '../results/result-id.ts';
import type { Rules } from './check.ts';

/** Whether a stored save is lost or damaged, and the backup has one to put in its place. */
function needsLog(stored: unknown, { summary, log }: Result, rules: Rules): boolean {
  const game = rules.get(summary.game);
  // Nearly all are the same on both sides, and comparing is quicker than replaying.
  if (!game || log.save === null || JSON.stringify(stored) === JSON.stringify(log.save))
    return false;
  const loaded = load(game, stored);
  return !loaded.ok && loaded.error !== 'newer';
}

/** Replaces whichever half of a stored result cannot be read. True if either was. */
async function repair(
  transaction: Transaction,
  summary: unknown,
  result: Result,
  rules: Rules,
): Promise<boolean> {
  if (isNewerThan(RESULT_FORMAT, summary)) return false;
  const [summaries, logs] = [transaction.objectStore('summaries'), transaction.objectStore('logs')];
  const log = await logs.get(result.log.id);
  const writes = [
    ...(parseSummary(summary) ? [] : [summaries.put(result.summary)]),
    ...(needsLog(fieldsOf(log).save, result, rules) ? [logs.put(result.log)] : []),
  ];
  return (await Promise.all(writes)).length > 0;
}

/** Adds the results that are new and repairs the rest. `stored`, the summaries by id, gains them. */
export async function mergeResults(
  transaction: Transaction,
  results: readonly Result[],
  stored: Map<string, unknown>,
  rules: Rules,
): Promise<{ results: number; repaired: number }> {
  const seen = new Set<string>();
  const additions: Promise<unknown>[] = [];
  const repairs: Promise<boolean>[] = [];
  for (const incoming of results) {
    const id = storageId(incoming.summary, stored);
    if (seen.has(id)) continue;
    seen.add(id);
    const result = withId(incoming, id);
    if (stored.has(id)) {
      repairs.push(repair(transaction, stored.get(id), result, rules));
    } else {
      stored.set(id, result.summary);
      additions.push(storeResult(transaction, result));
    }
  }
  const [repaired] = await Promise.all([Promise.all(repairs), Promise.all(additions)]);
  return { results: additions.length, repaired: repaired.filter(Boolean).length };
}
