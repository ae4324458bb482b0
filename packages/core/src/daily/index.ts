export { dailyLevel, dailyNumber, FIRST_DAILY, isDate, SECOND_EDITION } from './calendar.ts';
export { dailyLanguages, type DailyLanguage } from './edition.ts';
export { medalOf, simonMedalLevels, type DailyView, type Medal } from './medal.ts';
export { dailyDeals, type DailyDeals } from './schedule.ts';
export { dailySet } from './set.ts';
export { streakOf, type Streak } from './streak.ts';
