import type { Game, GameTypes } from '@parlour/core';
import { FIRST_DAILY, isDate, type DailyDeals } from '@parlour/core/daily';

/** The minutes by which the first clocks to reach a new day are ahead of UTC. */
const EARLIEST_ZONE = 14 * 60;

const dateAt = (minutesAhead: number): string =>
  new Date(Date.now() + minutesAhead * 60_000).toISOString().slice(0, 10);

/** The date that a `daily` names. It throws for a day that has no set, or has not begun anywhere. */
export function dateOfDaily(daily: string): string {
  const date = daily === 'today' ? dateAt(-new Date().getTimezoneOffset()) : daily;
  if (!isDate(date) || date < FIRST_DAILY) {
    throw new Error(`"daily" must be "today", or a date as YYYY-MM-DD from ${FIRST_DAILY} on.`);
  }
  if (date > dateAt(EARLIEST_ZONE)) throw new Error(`The "daily" of ${date} is still to come.`);
  return date;
}

/** Downloads a date's deal of a game, in the language of a BCP 47 tag or else in English. */
export async function dealDaily<T extends GameTypes>(
  { id }: Game<T>,
  date: string,
  language: string,
): Promise<T['deal']> {
  const { loadDaily } = await import('@parlour/core/daily/load');
  return loadDaily(id as keyof DailyDeals, date, language).catch((cause: Error) => {
    throw new Error(`The "daily" cannot be played. ${cause.message}`, { cause });
  });
}
