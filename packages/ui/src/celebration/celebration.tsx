'use client';

import { forwardRef, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useAnimated } from '../motion/animated.ts';
import { useMounted } from '../hooks.ts';

/** Props of {@link Celebration}. Any others go to its `<div>`. */
export interface CelebrationProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** Keeps the confetti inside the nearest positioned ancestor, and scales it to that. */
  readonly contained?: boolean;
}

const COLOURS = ['green', 'red', 'yellow', 'blue'];
/** Steps of this angle, in radians, spread any number of pieces evenly with no pattern to see. */
const GOLDEN_ANGLE = 2.4;
const PIECES = 44;

function flight(piece: number): CSSProperties & Record<`--${string}`, string> {
  const reach = 14 + 34 * Math.sqrt(piece / PIECES);
  return {
    color: `var(--pl-${COLOURS[piece % COLOURS.length]})`,
    '--pl-x': `${Math.cos(piece * GOLDEN_ANGLE) * reach}cqmin`,
    '--pl-y': `${Math.sin(piece * GOLDEN_ANGLE) * reach * 0.7 - 6}cqmin`,
    '--pl-spin': `${((piece * 137) % 900) - 450}deg`,
  };
}

/**
 * One short burst of confetti over the page, on mounting. It never takes a click, and under
 * reduced motion there is nothing. Give it a new `key` for another burst.
 *
 * ```tsx
 * {won && <Celebration />}
 * ```
 */
export const Celebration = /* @__PURE__ */ forwardRef<HTMLDivElement, CelebrationProps>(
  function Celebration({ contained, className, ...rest }, ref): ReactNode {
    // The pieces come in a later render, so that the winning move is painted first.
    const mounted = useMounted();
    return (
      useAnimated() && (
        <div
          aria-hidden="true"
          {...rest}
          ref={ref}
          className={classNames('pl-celebration', className)}
          data-contained={contained ? '' : undefined}
        >
          {mounted &&
            Array.from({ length: PIECES }, (_, piece) => <i key={piece} style={flight(piece)} />)}
        </div>
      )
    );
  },
);
