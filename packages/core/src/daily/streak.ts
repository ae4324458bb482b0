import { dailyNumber } from './calendar.ts';

/** Runs of days on which a daily was finished. */
export interface Streak {
  /** The days in the run that is still alive, or 0. */
  readonly current: number;
  /** The days in the longest run. */
  readonly longest: number;
}

/**
 * The streak that some dates make, in any order and with any repeats. A run is alive if it comes
 * within a day of `today`: yesterday's can still be continued, and tomorrow's belongs to a player
 * who has since travelled west. Dates further ahead, left by a wrong clock, break nothing.
 */
export function streakOf(dates: Iterable<string>, today: string): Streak {
  const days = new Set(Array.from(dates, dailyNumber));
  const now = dailyNumber(today);
  let current = 0;
  let longest = 0;
  for (const first of days) {
    if (days.has(first - 1)) continue;
    let length = 1;
    while (days.has(first + length)) length++;
    longest = Math.max(longest, length);
    if (first <= now + 1 && first + length >= now) current = Math.max(current, length);
  }
  return { current, longest };
}
