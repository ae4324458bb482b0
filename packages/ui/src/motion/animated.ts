import { createContext, use, useState } from 'react';

export const AnimatedContext = createContext(false);

/** Whether things may move: the animation features have loaded, and motion is not reduced. */
export function useAnimated(): boolean {
  return use(AnimatedContext);
}

/**
 * Counts the changes of `value` that happened while things could move; 0 means "be still".
 * Key an `m` element by the count and animate it to rest. The resting look comes from CSS, so a
 * piece is right on the server, in a loaded game, and before the features arrive.
 */
export function useAnimatedChanges(value: string | number | boolean | null): number {
  const animated = useAnimated();
  const [seen, setSeen] = useState({ value, changes: 0 });
  if (seen.value !== value || (!animated && seen.changes > 0)) {
    setSeen({ value, changes: animated ? seen.changes + 1 : 0 });
  }
  return seen.changes;
}
