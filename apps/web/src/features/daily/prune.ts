import { today } from '../../platform/clock.ts';
import { readText, storedKeys, writeText } from '../../platform/storage.ts';
import type { Summary } from '../../storage/summary.ts';
import { storedRecord } from '../../storage/record.ts';
import { outboxKey, roundKey, type Origin } from '../../storage/keys.ts';
import { isUnderWay } from '../../storage/under-way.ts';
import { fieldsOf } from '@parlour/games/kit';

/**
 * Frees localStorage of dailies whose results are in the database: those finished on other days,
 * and those dealt here, left untouched and finished on another device.
 */
export function pruneFinishedDailies(results: readonly Summary[]): void {
  const rounds = new Set(storedKeys(''));
  for (const { id, game, day } of results) {
    const origin: Origin = { kind: 'daily', key: day };
    const key = roundKey(game, origin);
    if (!rounds.has(key) || readText(outboxKey(id)) !== null) continue;
    const round = storedRecord(key, fieldsOf).read();
    // A second try may be finished, but not the counted one as a stale tab has written it back.
    if (!round || (round.id !== id && isUnderWay(game, origin))) continue;
    if (day !== today() || round.status === 'playing') writeText(key, null);
  }
}
