export { dailyNumber, FIRST_DAILY, isDate } from './calendar.ts';
export { dailyDeals, type DailyDeals } from './schedule.ts';
export { streakOf, type Streak } from './streak.ts';
