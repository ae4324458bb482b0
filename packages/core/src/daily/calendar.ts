import type { ShutTheBoxLevel } from '../shut-the-box/coach/deal-puzzle.ts';

const DAY_MS = 86_400_000;

/** The date of the first daily set. */
export const FIRST_DAILY = '2026-01-01';

/** The date from which `dailySet` deals the box as a puzzle, and the word with more misses. */
export const SECOND_EDITION = '2026-12-27';

/** The Monday from which all four games get harder through the week. */
export const THIRD_EDITION = '2027-01-11';

/** The date of a moment. Dates are reckoned in UTC, where every day is as long as the next. */
export const dateAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

/** The date some days after another, or before it. */
export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

export const daysSinceMonday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The Monday on which a date's week begins. */
export const mondayOf = (date: string): string => addDays(date, -daysSinceMonday(date));

/** Whether a value is a date of the calendar, written as YYYY-MM-DD. */
export function isDate(raw: unknown): raw is string {
  if (typeof raw !== 'string') return false;
  const ms = Date.parse(raw);
  // Engines read other spellings too, and roll 30 February on to March.
  return !Number.isNaN(ms) && /^\d{4}/.test(raw) && dateAt(ms) === raw;
}

/** The number of a date's daily set: 1 for `FIRST_DAILY`, and less than 1 before it. */
export function dailyNumber(date: string): number {
  if (!isDate(date)) throw new RangeError(`${JSON.stringify(date)} is not a YYYY-MM-DD date.`);
  return (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY_MS + 1;
}

/** The number of a date that must have a set. */
export function dayOfSet(date: string): number {
  const day = dailyNumber(date);
  if (day < 1) throw new RangeError(`The daily sets begin on ${FIRST_DAILY}, after ${date}.`);
  return day;
}

/** How hard a date's set is meant to be: from 1 on Monday to 7 on Sunday. */
export function dailyLevel(date: string): ShutTheBoxLevel {
  // The first set was a Thursday's.
  return (((dayOfSet(date) + 2) % 7) + 1) as ShutTheBoxLevel;
}
