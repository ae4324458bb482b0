export {
  dailyLevel,
  dailyNumber,
  FIRST_DAILY,
  isDate,
  SECOND_EDITION,
  THIRD_EDITION,
} from './calendar.ts';
export {
  dailyLanguages,
  dailyTwists,
  type AcceptedDaily,
  type DailyDeals,
  type DailyLanguage,
  type DailyTwists,
} from './editions.ts';
export {
  medalOf,
  simonMedalLevels,
  simonMedalsFor,
  type DailyView,
  type Medal,
  type MedalRule,
} from './medal.ts';
export { acceptedDailies, dailySet } from './set.ts';
export { medalPoints, shareText, type ShareOptions } from './share.ts';
export { streakOf, type Streak } from './streak.ts';
export {
  dailyGameIds,
  type DailyError,
  type DailyGameId,
  type DailyResult,
  type DailyVerdict,
} from './verdict.ts';
export { verifyDaily } from './verify.ts';
