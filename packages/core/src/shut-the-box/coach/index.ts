export { advise, chanceNow, playPerfectly } from './advise.ts';
export { dealPuzzle, type ShutTheBoxLevel } from './deal-puzzle.ts';
export type { ShutTheBoxAim } from './outlook.ts';
export {
  reviewPuzzle,
  solvePuzzle,
  type ShutTheBoxPlan,
  type ShutTheBoxPuzzleReview,
} from './puzzle.ts';
export { review, type ShutTheBoxReview, type ShutTheBoxStep } from './review.ts';
export { solve, type ShutTheBoxSolver } from './solve.ts';
