import { fieldsOf } from '@parlour/games/kit';
import type { Pupil } from './report.ts';

function movesOf({ results }: Pupil): number {
  const actions = results.map(({ save }) => fieldsOf(save).actions);
  return actions.flat().length;
}

/** A pupil from a room has no id, and a name that is unique in it. */
const keyOf = ({ id, name }: Pupil): string => id ?? name;

/**
 * Adds pupils to a report's. One who is there already is replaced only by more moves, so the order
 * of arrival does not matter. If nothing is new, the answer is `here` itself.
 */
export function mergePupils(here: readonly Pupil[], incoming: readonly Pupil[]): readonly Pupil[] {
  const merged = new Map(here.map((pupil) => [keyOf(pupil), pupil]));
  let changed = false;
  for (const pupil of incoming) {
    const known = merged.get(keyOf(pupil));
    if (known && movesOf(known) >= movesOf(pupil)) continue;
    merged.set(keyOf(pupil), pupil);
    changed = true;
  }
  return changed ? [...merged.values()] : here;
}
