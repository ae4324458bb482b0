import { streakOf, type Streak } from '@parlour/core/daily';
import { counted, isOnItsDay, type Summary } from '../../storage/summary.ts';
import { useMemo } from 'react';
import { readDailyResults } from '../results/read.ts';
import { useResults } from '../results/use-results.ts';
import { streakSaver, useOpenDailies, type OpenDaily } from './open-dailies.ts';
import { pruneFinishedDailies } from './prune.ts';

export interface DailyResults {
  /** The try that counts, if the daily has been finished. */
  readonly resultOf: (gameId: string, day: string) => Summary | undefined;
  /** The days that count towards a streak. */
  readonly streakDays: ReadonlySet<string>;
}

export interface Progress extends DailyResults, Streak {
  readonly open: readonly OpenDaily[];
  /** An unfinished round of an earlier day on which the streak depends. */
  readonly saver: OpenDaily | undefined;
}

export function dailyResultsOf(results: readonly Summary[]): DailyResults {
  const tries = new Map(counted(results).map((result) => [`${result.game} ${result.day}`, result]));
  return {
    resultOf: (gameId, day) => tries.get(`${gameId} ${day}`),
    streakDays: new Set(results.filter(isOnItsDay).map(({ day }) => day)),
  };
}

/** The daily results of one day, or of all. It also prunes the rounds that they replace. */
export async function readDailies(day?: string): Promise<Summary[]> {
  const results = await readDailyResults(day);
  pruneFinishedDailies(results);
  return results;
}

/** `undefined` until the results have been read. */
export function useProgress(today: string | null): Progress | undefined {
  const results = useResults(readDailies);
  const open = useOpenDailies();
  return useMemo(() => {
    if (!results || !today) return undefined;
    const { resultOf, streakDays } = dailyResultsOf(results);
    const saver = streakSaver(open, streakDays, today);
    return { resultOf, streakDays, open, saver, ...streakOf(streakDays, today) };
  }, [results, open, today]);
}
