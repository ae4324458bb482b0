import type { WordTypes } from '@parlour/core/word';
import type { Reviewer } from '../../kit/definition.ts';
import { Position } from './position.tsx';
import { Review } from './review.tsx';

/** Shows a word puzzle that is over. */
export const reviewer: Reviewer<WordTypes> = { Position, Review };
