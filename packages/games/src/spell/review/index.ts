import type { SpellTypes } from '@parlour/core/spell';
import type { Reviewer } from '../../kit/index.ts';
import { Position, Review } from './review.tsx';

/** Shows a finished round of Spell it: each word, with what was typed for it. */
export const reviewer: Reviewer<SpellTypes> = { Position, Review };
