import { createContext, useContext, useState } from 'react';

export const AnimatedContext = /* @__PURE__ */ createContext(false);

/** Whether things may move: they are inside a mounted MotionProvider, and motion is not reduced. */
export function useAnimated(): boolean {
  return useContext(AnimatedContext);
}

/** Counts the changes of `value` that happened while things could move; 0 means "be still". */
export function useAnimatedChanges(value: string | number | boolean | null): number {
  const animated = useAnimated();
  const [seen, setSeen] = useState({ value, changes: 0 });
  if (seen.value !== value || (!animated && seen.changes > 0)) {
    setSeen({ value, changes: animated ? seen.changes + 1 : 0 });
  }
  return seen.changes;
}
