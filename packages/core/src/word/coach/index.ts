export { hint } from './hint.ts';
export { review, type WordReviewStep } from './review.ts';
