const DAY_MS = 86_400_000;

const dateOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

function addDays(date: string, days: number): string {
  return dateOf(Date.parse(date) + days * DAY_MS);
}

/** The same day of another month, or that month's last. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const lastOfMonth = Date.UTC(year, month + months, 0);
  return dateOf(Math.min(Date.UTC(year, month - 1 + months, day), lastOfMonth));
}

/** 0 for Monday, to 6 for Sunday. */
function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** The weeks that a date's month touches, each from Monday. */
export function weeksAround(date: string): string[][] {
  const month = date.slice(0, 7);
  const monday = addDays(`${month}-01`, -weekdayOf(`${month}-01`));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, week * 7 + day)),
  ).filter((week) => week.some((day) => day.startsWith(month)));
}

/** Where a key takes the focus from a date, if it is one that moves it. */
export function moveByKey(date: string, key: string): string | undefined {
  if (key === 'PageUp' || key === 'PageDown') return addMonths(date, key === 'PageUp' ? -1 : 1);
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekdayOf(date),
    End: 6 - weekdayOf(date),
  };
  return steps[key] === undefined ? undefined : addDays(date, steps[key]);
}
