import { daysSinceMonday } from '../daily/calendar.ts';
import { medalPoints } from '../daily/share.ts';
import { dailyGameIds, type DailyGameId } from '../daily/verdict.ts';
import type { TableResult, WeekMarks } from './types.ts';

// Five years of a hundred members are 730,000 results, so each is kept as one character.

const NOT_PLAYED = '.';

const RESULTS: Readonly<Record<string, TableResult>> = {
  g: { medal: 'gold', helped: false, counts: true },
  s: { medal: 'silver', helped: false, counts: true },
  b: { medal: 'bronze', helped: false, counts: true },
  h: { medal: 'bronze', helped: true, counts: true },
  n: { medal: null, helped: false, counts: true },
  a: { medal: null, helped: false, counts: false },
};

export const isWeekMarks = (raw: unknown): boolean =>
  typeof raw === 'string' && /^[.gsbhna]{28}$/.test(raw);

const placeOf = (day: string, game: DailyGameId): number =>
  daysSinceMonday(day) * dailyGameIds.length + dailyGameIds.indexOf(game);

/** The result of one game in the marks of that day's week, or `null` if it has not been played. */
export function resultIn(
  marks: WeekMarks | undefined,
  day: string,
  game: DailyGameId,
): TableResult | null {
  return RESULTS[marks?.[placeOf(day, game)] ?? NOT_PLAYED] ?? null;
}

export function withResult(
  marks: WeekMarks | undefined,
  day: string,
  game: DailyGameId,
  { medal, helped, counts }: TableResult,
): WeekMarks {
  const before = marks ?? NOT_PLAYED.repeat(7 * dailyGameIds.length);
  const mark = !counts ? 'a' : !medal ? 'n' : helped ? 'h' : medal.charAt(0);
  const place = placeOf(day, game);
  return before.slice(0, place) + mark + before.slice(place + 1);
}

export function pointsIn(marks: WeekMarks = ''): number {
  return Array.from(marks).reduce(
    (sum, mark) => sum + medalPoints(RESULTS[mark]?.medal ?? null),
    0,
  );
}
