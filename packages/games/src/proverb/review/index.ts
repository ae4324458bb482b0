import type { ProverbTypes } from '@parlour/core/proverb';
import type { Reviewer } from '../../kit/definition.ts';
import { Position, Review } from './review.tsx';

/** Shows a proverb puzzle that is over. */
export const reviewer: Reviewer<ProverbTypes> = { Position, Review };
