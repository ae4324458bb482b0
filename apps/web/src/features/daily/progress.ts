import { streakOf, type Streak } from '@parlour/core/daily';
import { useMemo, useSyncExternalStore } from 'react';
import { watchStorage } from '../../platform/storage.ts';
import { readDailyResults } from '../results/read.ts';
import { counted, isOnItsDay, type Summary } from '../../storage/summary.ts';
import { useResults } from '../results/use-results.ts';
import { isUnderWay } from '../../storage/under-way.ts';
import { pruneFinishedDailies } from './prune.ts';

export interface Progress {
  /** The try that counts, if the daily has been finished. */
  readonly resultOf: (gameId: string, day: string) => Summary | undefined;
  /** The days that count towards a streak. */
  readonly streakDays: ReadonlySet<string>;
}

export function progressOf(results: readonly Summary[]): Progress {
  const tries = new Map(counted(results).map((result) => [`${result.game} ${result.day}`, result]));
  return {
    resultOf: (gameId, day) => tries.get(`${gameId} ${day}`),
    streakDays: new Set(results.filter(isOnItsDay).map(({ day }) => day)),
  };
}

/** The daily results of one day, or of all. Reading them is the moment to tidy up. */
export async function readDailies(day?: string): Promise<Summary[]> {
  const results = await readDailyResults(day);
  pruneFinishedDailies(results);
  return results;
}

/** `undefined` until the results have been read. */
export function useProgress(today: string | null): (Progress & Streak) | undefined {
  const results = useResults(readDailies);
  return useMemo(() => {
    if (!results || !today) return undefined;
    const progress = progressOf(results);
    return { ...progress, ...streakOf(progress.streakDays, today) };
  }, [results, today]);
}

export function useUnderWay(gameId: string, day: string | null): boolean {
  return useSyncExternalStore(
    watchStorage,
    () => day !== null && isUnderWay(gameId, { kind: 'daily', key: day }),
    () => false,
  );
}
