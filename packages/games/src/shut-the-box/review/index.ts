import type { ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { Reviewer } from '../../kit/index.ts';
import { Board } from '../board.tsx';
import { Review } from './review.tsx';

/** Shows a finished game of Shut the Box: any position of it, and its luck and skill. */
export const reviewer: Reviewer<ShutTheBoxTypes> = { Position: Board, Review };
