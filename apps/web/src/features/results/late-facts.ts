import { load } from '@parlour/core';
import type { GameEntry } from '../../catalog/games.ts';
import { changeDatabase, readDatabase } from '../../platform/database.ts';
import { fieldsOf } from '@parlour/games/kit';
import type { Statistics } from '../../catalog/statistics.tsx';
import { parseSummary, type Facts, type Summary } from '../../storage/summary.ts';

/** Few enough to be worked out between two frames. */
const BATCH = 100;

/** Works out the late facts of results that lack them, and stores them all in one change. */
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
      const loaded = load(game, fieldsOf(logs[index]).save);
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
      if (summary)
        await summaries.put({ ...fieldsOf(record), facts: { ...facts, ...summary.facts } });
    };
    await Promise.all([...found].map(extend));
  });
}
