import { useRef, type DOMAttributes } from 'react';

/** The longest that a browser takes to follow a tap with its click. */
const CLICK_DELAY_MS = 500;

/**
 * Handlers that report each press once. A touch counts as the finger lifts, since browsers send
 * no click when two thumbs overlap, and a finger that lands may yet scroll or pinch.
 */
export function usePress(onPress: () => void): DOMAttributes<HTMLElement> {
  const liftedAt = useRef(-Infinity);
  return {
    onPointerUp(event) {
      const touched = event.pointerType === 'touch';
      liftedAt.current = touched ? event.timeStamp : -Infinity;
      if (touched) onPress();
    },
    onClick(event) {
      if (event.timeStamp - liftedAt.current > CLICK_DELAY_MS) onPress();
    },
    onKeyDown(event) {
      liftedAt.current = -Infinity;
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}
