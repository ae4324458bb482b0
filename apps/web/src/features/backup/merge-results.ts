import { load } from '@parlour/core';
import type { Transaction } from '../../platform/database.ts';
import type { Result } from '../results/outbox.ts';
import { isNewerThan, parseSummary, RESULT_FORMAT } from '../../storage/summary.ts';
import { fieldsOf } from '@parlour/games/kit';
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
async function repair(transaction: Transaction, result: Result, rules: Rules): Promise<boolean> {
  const [summaries, logs] = [transaction.objectStore('summaries'), transaction.objectStore('logs')];
  const { id } = result.summary;
  const [summary, log] = await Promise.all([summaries.get(id), logs.get(id)]);
  if (isNewerThan(RESULT_FORMAT, summary)) return false;
  const sound = parseSummary(summary);
  // Two devices can play one round on to different ends, and a log must fit its summary.
  if (sound && sound.finishedAt !== result.summary.finishedAt) return false;
  const writes = [
    ...(sound ? [] : [summaries.put(result.summary)]),
    ...(needsLog(fieldsOf(log).save, result, rules) ? [logs.put(result.log)] : []),
  ];
  return (await Promise.all(writes)).length > 0;
}

/** Adds the results whose ids are new and repairs the rest. `known` gains the new ids. */
export async function mergeResults(
  transaction: Transaction,
  results: readonly Result[],
  known: Set<string>,
  rules: Rules,
): Promise<{ results: number; repaired: number }> {
  const seen = new Set<string>();
  const distinct = results.filter(({ summary }) => !seen.has(summary.id) && seen.add(summary.id));
  const held = distinct.filter(({ summary }) => known.has(summary.id));
  const fresh = distinct.filter(({ summary }) => !known.has(summary.id) && known.add(summary.id));
  const [summaries, logs] = [transaction.objectStore('summaries'), transaction.objectStore('logs')];
  await Promise.all(fresh.flatMap(({ summary, log }) => [summaries.add(summary), logs.put(log)]));
  const repairs = await Promise.all(held.map((result) => repair(transaction, result, rules)));
  return { results: fresh.length, repaired: repairs.filter(Boolean).length };
}
