import { fieldsOf } from '@parlour/games/kit';
import { isSequence } from '@parlour/games/simon/recap';
import type { Merge } from '../entry.ts';

/** A damaged sequence never wins: the record would be set aside for it, bests and all. */
const lengthOf = (raw: unknown): number => (isSequence(raw) ? raw.length : 0);

/** The higher level of each mode, and the longer of the two longest sequences. */
export const mergeRecords: Merge = (here, there) => {
  const bests = new Map(Object.entries(fieldsOf(here.bests)));
  for (const [mode, level] of Object.entries(fieldsOf(there.bests))) {
    if (Number.isInteger(level) && Number(level) > Number(bests.get(mode) ?? 0))
      bests.set(mode, level);
  }
  const { longest } = lengthOf(there.longest) > lengthOf(here.longest) ? there : here;
  return { ...here, bests: Object.fromEntries(bests), longest };
};
