import { isDate, streakOf, type Medal, type Streak } from '@parlour/core/daily';
import { type Recap } from '@parlour/games/kit';
import { useMemo, useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { today } from '../../platform/clock.ts';
import { readText, storedKeys, watchStorage, writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { outboxKey, parseKey, roundKey } from '../../storage/keys.ts';
import { storedRecord } from '../../storage/record.ts';
import { isUnderWay, peek } from '../../storage/round.ts';
import { counted, isOnItsDay, type Summary } from '../../storage/summary.ts';
import { roundIdOf } from '../results/outbox.ts';
import { readDailyResults, useResults } from '../results/read.ts';
import { describeOutcome } from '../results/recaps.ts';
import { dailyGames, type DailyGame } from './set.ts';

const t = portalText('daily/results');

/** A daily that has been dealt on this device and is not finished. */
export interface OpenDaily {
  readonly gameId: string;
  readonly day: string;
  /** Whether a move has been made. */
  readonly underWay: boolean;
  /** Whether it was opened on its own day, so that finishing it counts for the streak. */
  readonly onItsDay: boolean;
}

export function readOpenDailies(): OpenDaily[] {
  return storedKeys('')
    .sort()
    .flatMap((key) => {
      const parsed = parseKey(key);
      if (parsed?.type !== 'round' || parsed.origin.kind !== 'daily') return [];
      const { game, origin } = parsed;
      const { status, startedOn } = peek(key);
      if (status !== 'playing' || !isDate(origin.key)) return [];
      const underWay = isUnderWay(game, origin);
      return { gameId: game, day: origin.key, underWay, onItsDay: startedOn === origin.key };
    });
}

function useOpenDailies(): readonly OpenDaily[] {
  // React compares snapshots by identity, so the list is held as text.
  const text = useSyncExternalStore(
    watchStorage,
    () => JSON.stringify(readOpenDailies()),
    () => '[]',
  );
  return useMemo((): OpenDaily[] => JSON.parse(text), [text]);
}

/** A round of an earlier day that would lengthen the streak if it were finished. */
export function streakSaver(
  open: readonly OpenDaily[],
  streakDays: ReadonlySet<string>,
  today: string,
): OpenDaily | undefined {
  const { current } = streakOf(streakDays, today);
  const savers = open.filter(
    ({ day, onItsDay }) =>
      onItsDay && day < today && streakOf([...streakDays, day], today).current > current,
  );
  return savers.findLast(({ underWay }) => underWay) ?? savers.at(-1);
}

/** The running streak if a round of `day` is part of it, and otherwise 0. */
export function streakKeptBy(
  { startedOn }: { readonly startedOn: string },
  day: string,
  streakDays: ReadonlySet<string>,
  today: string,
): number {
  const { current } = streakOf(streakDays, today);
  const otherDays = [...streakDays].filter((other) => other !== day);
  return startedOn === day && streakOf(otherDays, today).current < current ? current : 0;
}

/**
 * Frees localStorage of dailies whose results are in the database: those finished on other days,
 * and those left unfinished here but finished on another device. They reopen from their logs.
 */
function pruneFinishedDailies(results: readonly Summary[]): void {
  const keys = new Set(storedKeys(''));
  const streakDays = new Set(results.filter(isOnItsDay).map(({ day }) => day));
  for (const result of results) {
    const { game, day = '' } = result;
    const key = roundKey(game, { kind: 'daily', key: day });
    if (!keys.has(key) || readText(outboxKey(roundIdOf(result))) !== null) continue;
    const round = storedRecord(key, v.parser(v.fallback(v.looseObject({}), {}))).read();
    if (!round) continue;
    // An unfinished round stays only while finishing it would still make its day count.
    const isNeeded =
      round.status === 'playing'
        ? round.startedOn === day && !streakDays.has(day)
        : day === today();
    if (!isNeeded) writeText(key, null);
  }
}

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

/** `'none'` earned no medal; `'finished'` was played in a release that had no medals. */
export type DailyState = 'new' | 'begun' | 'finished' | 'none' | Medal;

export function isBegun(
  progress: Progress | undefined,
  gameId: string,
  day: string | null,
): boolean {
  const open = progress?.open.find((round) => round.gameId === gameId && round.day === day);
  return open?.underWay ?? false;
}

export function stateOf(
  progress: Progress | undefined,
  gameId: string,
  day: string | null,
): DailyState {
  const result = day ? progress?.resultOf(gameId, day) : undefined;
  if (result) return result.medal ?? 'finished';
  return isBegun(progress, gameId, day) ? 'begun' : 'new';
}

/** The games of a day that are still to be finished, in order. */
export function gamesLeft({ resultOf }: Pick<Progress, 'resultOf'>, day: string): DailyGame[] {
  return dailyGames.filter(({ id }) => !resultOf(id, day));
}

/** "Gold", "No medal", "Under way". */
export const stateName = (state: DailyState): string => t('state', { state });

/** "Found with 1 miss, with help". */
export function describeResult(recap: Recap, { outcome, helped }: Summary): string {
  const words = describeOutcome(recap, outcome);
  return helped ? t('withHelp', { outcome: words }) : words;
}
