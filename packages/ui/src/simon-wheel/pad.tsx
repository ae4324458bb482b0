import { memo, useRef, type DOMAttributes, type MouseEvent, type ReactNode } from 'react';
import { useMotion, type Motion } from '../motion/use-motion.ts';
import { PadShape, type SimonWheelPad } from './pads.tsx';

interface PadProps {
  readonly pad: SimonWheelPad;
  readonly name: string;
  readonly lit: boolean;
  /** A change while the pad is lit sends out a new ripple. */
  readonly beat: number;
  readonly mark: 'right' | 'wrong' | undefined;
  readonly hint: string | undefined;
  readonly active: boolean;
  readonly onPress: ((pad: SimonWheelPad) => void) | undefined;
}

const RIPPLE: Motion = {
  keyframes: { opacity: [0.8, 0], transform: ['scale(0.7)', 'scale(1.5)'] },
  transition: { duration: 0.25, ease: 'easeOut' },
};

export const Pad = /* @__PURE__ */ memo(function Pad({
  pad,
  name,
  lit,
  beat,
  mark,
  hint,
  active,
  onPress,
}: PadProps): ReactNode {
  const handlers = usePress(() => active && onPress?.(pad));
  const ripple = useMotion(lit && beat, () => (lit ? RIPPLE : undefined));
  const look = {
    className: 'pl-wheel-pad',
    'data-pad': pad,
    'data-state': lit ? 'lit' : 'unlit',
    'data-mark': mark,
  };
  const face = (
    <>
      <span className="pl-wheel-shading" />
      <span className="pl-wheel-glow" />
      <span className="pl-wheel-bulb" />
      <span className="pl-wheel-face" aria-hidden="true">
        <PadShape pad={pad} />
        <span ref={ripple} className="pl-wheel-ripple" />
        {mark && (
          <svg className="pl-wheel-mark" viewBox="0 0 24 24">
            <path d={mark === 'right' ? 'm7 12.5 3.5 3.5 6.5-7.5' : 'm8 8 8 8m0-8-8 8'} />
          </svg>
        )}
      </span>
    </>
  );
  if (!onPress) return <span {...look}>{face}</span>;
  return (
    // Not `disabled`, which would throw a keyboard player's focus away after every round.
    <button
      type="button"
      {...look}
      {...handlers}
      aria-label={name}
      aria-disabled={!active}
      aria-keyshortcuts={hint}
      data-hint={hint}
      translate="no"
    >
      {face}
    </button>
  );
});

/** The longest that a browser takes to follow a tap with its click. */
const CLICK_DELAY_MS = 500;

/**
 * Handlers that report each press once. A touch counts as the finger lifts, since browsers send
 * no click when two thumbs overlap, and a finger that lands may yet scroll or pinch.
 */
function usePress(onPress: () => void): DOMAttributes<HTMLElement> {
  const liftedAt = useRef(-Infinity);
  const followsTouch = ({ timeStamp }: MouseEvent): boolean =>
    timeStamp - liftedAt.current <= CLICK_DELAY_MS;
  return {
    onPointerUp(event) {
      const touched = event.pointerType === 'touch';
      liftedAt.current = touched ? event.timeStamp : -Infinity;
      if (touched) onPress();
    },
    onMouseDown(event) {
      // This comes after the press, and would take the focus from wherever the press has sent it.
      if (followsTouch(event)) event.preventDefault();
    },
    onClick(event) {
      if (!followsTouch(event)) onPress();
    },
    onKeyDown(event) {
      liftedAt.current = -Infinity;
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}
