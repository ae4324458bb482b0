import { fieldsOf } from '@parlour/games/kit';
import { today } from '../../platform/clock.ts';
import { readText, storedKeys, writeText } from '../../platform/storage.ts';
import { outboxKey, roundKey } from '../../storage/keys.ts';
import { storedRecord } from '../../storage/record.ts';
import { isOnItsDay, type Summary } from '../../storage/summary.ts';
import { roundIdOf } from '../results/result-id.ts';

/**
 * Frees localStorage of dailies whose results are in the database: those finished on other days,
 * and those left unfinished here but finished on another device. They reopen from their logs.
 */
export function pruneFinishedDailies(results: readonly Summary[]): void {
  const keys = new Set(storedKeys(''));
  const streakDays = new Set(results.filter(isOnItsDay).map(({ day }) => day));
  for (const result of results) {
    const { game, day = '' } = result;
    const key = roundKey(game, { kind: 'daily', key: day });
    if (!keys.has(key) || readText(outboxKey(roundIdOf(result))) !== null) continue;
    const round = storedRecord(key, fieldsOf).read();
    if (!round) continue;
    // An unfinished round stays only while finishing it would still make its day count.
    const isNeeded =
      round.status === 'playing'
        ? round.startedOn === day && !streakDays.has(day)
        : day === today();
    if (!isNeeded) writeText(key, null);
  }
}
