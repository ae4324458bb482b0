import { readDatabase, problemOf, type Transaction } from '../../platform/database.ts';
import { reportStorage } from '../../storage/problems.ts';
import { fieldsOf } from '@parlour/games/kit';
import { fileOutbox } from './outbox.ts';
import { isNewerThan } from '../../storage/record.ts';
import { parseSummary, RESULT_FORMAT, type Summary } from '../../storage/summary.ts';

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
  return fieldsOf(log).save;
}
