export { advise, chanceNow, playPerfectly } from './advise.ts';
export type { ShutTheBoxAim } from './outlook.ts';
export { review, type ShutTheBoxReview, type ShutTheBoxStep } from './review.ts';
export { solve, type ShutTheBoxSolver } from './solve.ts';
