const DAY_MS = 86_400_000;

/** The date of the first daily set. */
export const FIRST_DAILY = '2026-01-01';

/** Dates are reckoned in UTC, where every day is as long as the next. */
function dateOf(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

/** Whether a value is a date of the calendar, written as YYYY-MM-DD. */
export function isDate(raw: unknown): raw is string {
  if (typeof raw !== 'string') return false;
  const ms = Date.parse(raw);
  // Engines read other spellings too, and roll 30 February on to March.
  return !Number.isNaN(ms) && /^\d{4}/.test(raw) && dateOf(ms) === raw;
}

/** The number of a date's daily set: 1 for `FIRST_DAILY`, and less than 1 before it. */
export function dailyNumber(date: string): number {
  if (!isDate(date)) throw new RangeError(`${JSON.stringify(date)} is not a YYYY-MM-DD date.`);
  return (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY_MS + 1;
}
