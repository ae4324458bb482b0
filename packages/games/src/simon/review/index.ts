import type { SimonTypes } from '@parlour/core/simon';
import type { Reviewer } from '../../kit/index.ts';
import { Position, Review } from './review.tsx';

/** Shows a finished game of Simon: where its sequence broke, with a replay. */
export const reviewer: Reviewer<SimonTypes> = { Position, Review };
