export { dailyLevel, dailyNumber, FIRST_DAILY, isDate, SECOND_EDITION } from './calendar.ts';
export {
  dailyLanguages,
  type AcceptedDaily,
  type DailyDeals,
  type DailyLanguage,
} from './editions.ts';
export { medalOf, simonMedalLevels, type DailyView, type Medal, type MedalRule } from './medal.ts';
export { acceptedDailies, dailySet } from './set.ts';
export { streakOf, type Streak } from './streak.ts';
