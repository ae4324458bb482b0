import { load } from '@parlour/core';
import type { GameEntry } from '../../catalog/games.ts';
import type { Statistics } from '../../catalog/statistics.tsx';
import {
  changeDatabase,
  problemOf,
  readDatabase,
  type Transaction,
} from '../../platform/database.ts';
import { isNewerThan, reportStorage } from '../../storage/record.ts';
import {
  parseSummary,
  RESULT_FORMAT,
  saveOf,
  type Facts,
  type Summary,
} from '../../storage/summary.ts';
import { useRead } from '../../storage/use-read.ts';
import { fileOutbox } from './outbox.ts';

/** Records that cannot be read stay where they are, and the player is told. */
async function readSummaries(
  query: (transaction: Transaction<'readonly'>) => Promise<unknown[]>,
): Promise<Summary[]> {
  const unfiled = await fileOutbox();
  const records = await readDatabase(query).catch((error: unknown) => {
    reportStorage(problemOf(error));
    return [];
  });
  const summaries = records.flatMap((record) => {
    const summary = parseSummary(record);
    if (!summary) reportStorage(isNewerThan(RESULT_FORMAT, record) ? 'newer' : 'damaged');
    return summary ?? [];
  });
  return [...summaries, ...unfiled.map(({ summary }) => summary)];
}

export function readAllResults(): Promise<Summary[]> {
  return readSummaries((transaction) => transaction.objectStore('summaries').getAll());
}

/** The dailies of one day, or of all. An index finds them, however many other results there are. */
export async function readDailyResults(day?: string): Promise<Summary[]> {
  const summaries = await readSummaries((transaction) =>
    transaction.objectStore('summaries').index('day').getAll(day),
  );
  return summaries.filter((summary) => (day ? summary.day === day : summary.day));
}

/** The unchecked save of a result, or `undefined` if it is not to be had. */
export async function readSave(id: string): Promise<unknown> {
  const unfiled = (await fileOutbox()).find(({ log }) => log.id === id);
  const log =
    unfiled?.log ??
    (await readDatabase((transaction) => transaction.objectStore('logs').get(id)).catch(
      () => null,
    ));
  return saveOf(log);
}

/** What a reader gives, kept up to date with every tab; `undefined` until it first answers. */
export function useResults(read: () => Promise<Summary[]>): readonly Summary[] | undefined {
  return useRead(read)?.value;
}

/** So few results that their facts can be worked out between two frames. */
const BATCH = 100;

/**
 * Late facts are those too slow to work out as a round ends. This works them out for the results
 * that lack them, and stores them all in one change.
 */
export async function addLateFacts(
  entry: GameEntry,
  { lateFacts }: Statistics,
  results: readonly Summary[],
  signal: AbortSignal,
): Promise<void> {
  const lacking = results.filter((result) => lateFacts?.areMissing(result));
  if (!lateFacts || lacking.length === 0) return;
  const [{ facts: factsOf }, game] = await Promise.all([lateFacts.load(), entry.loadRules()]);

  const found = new Map<string, Facts>();
  for (let from = 0; from < lacking.length && !signal.aborted; from += BATCH) {
    const ids = lacking.slice(from, from + BATCH).map(({ id }) => id);
    const logs = await readDatabase((transaction) =>
      Promise.all(ids.map((id) => transaction.objectStore('logs').get(id))),
    );
    ids.forEach((id, index) => {
      const loaded = load(game, saveOf(logs[index]));
      if (loaded.ok) found.set(id, factsOf(loaded.playthrough));
    });
  }
  if (found.size === 0 || signal.aborted) return;

  // Each summary is read again, so that nothing erased in the meantime comes back.
  await changeDatabase(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const extend = async ([id, facts]: [string, Facts]): Promise<void> => {
      const record = await summaries.get(id);
      const summary = parseSummary(record);
      // The record is extended as it is stored, so that it keeps its format.
      if (summary)
        await summaries.put({ ...(record as object), facts: { ...facts, ...summary.facts } });
    };
    await Promise.all([...found].map(extend));
  });
}
