import { load } from '@parlour/core';
import type { Transaction } from '../../platform/database.ts';
import { inBatches } from '../../platform/long-work.ts';
import { isNewerThan } from '../../storage/record.ts';
import { parseSummary, RESULT_FORMAT, saveOf } from '../../storage/summary.ts';
import { possibleIds, storageId, storeResult, withId, type Result } from '../results/outbox.ts';
import type { Rules } from './check.ts';

/** Whether a stored save is lost or damaged, and the other side has one to put in its place. */
function needsLog(stored: unknown, { summary, log }: Result, rules: Rules): boolean {
  const game = rules.get(summary.game);
  // Nearly all saves are the same on both sides, and comparing is quicker than replaying.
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
    ...(needsLog(saveOf(log), result, rules) ? [logs.put(result.log)] : []),
  ];
  return (await Promise.all(writes)).length > 0;
}

/** Adds the results that are new and repairs the rest. Gives the ids of each. */
export async function mergeResults(
  transaction: Transaction,
  results: readonly Result[],
  rules: Rules,
): Promise<{ added: string[]; repaired: string[] }> {
  const summaries = transaction.objectStore('summaries');
  const held = new Set(results.length > 0 ? await summaries.getAllKeys() : []);
  const stored = new Map<string, unknown>();
  const added: string[] = [];
  const repaired: string[] = [];
  const seen = new Set<string>();

  async function mergeResult(incoming: Result): Promise<void> {
    const id = storageId(incoming.summary, stored);
    if (seen.has(id)) return;
    seen.add(id);
    const result = withId(incoming, id);
    if (!stored.has(id)) {
      stored.set(id, result.summary);
      added.push(id);
      await storeResult(transaction, result);
    } else if (await repair(transaction, stored.get(id), result, rules)) repaired.push(id);
  }

  await inBatches('saving', results, async (batch) => {
    const rivals = batch
      .flatMap(({ summary }) => possibleIds(summary))
      .filter((id) => held.has(id));
    await Promise.all(rivals.map(async (id) => stored.set(id, await summaries.get(id))));
    return Promise.all(batch.map(mergeResult));
  });
  return { added, repaired };
}
