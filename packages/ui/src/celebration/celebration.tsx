import type { CSSProperties, ReactNode, Ref } from 'react';
import { classNames } from '../class-names.ts';
import { useAnimated } from '../motion/animated.ts';

/** Props of {@link Celebration}. */
export interface CelebrationProps {
  /** Added to the overlay's own class. */
  readonly className?: string;
  /** The overlay. */
  readonly ref?: Ref<HTMLDivElement>;
}

const COLOURS = ['green', 'red', 'yellow', 'blue'];
/** Steps of this angle, in radians, spread any number of pieces evenly with no pattern to see. */
const GOLDEN_ANGLE = 2.4;
const PIECES = 44;

function flight(piece: number): CSSProperties & Record<`--${string}`, string> {
  const reach = 14 + 34 * Math.sqrt(piece / PIECES);
  return {
    color: `var(--pl-${COLOURS[piece % COLOURS.length]})`,
    '--pl-x': `${Math.cos(piece * GOLDEN_ANGLE) * reach}vmin`,
    '--pl-y': `${Math.sin(piece * GOLDEN_ANGLE) * reach * 0.7 - 6}vmin`,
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
export function Celebration({ className, ref }: CelebrationProps): ReactNode {
  return (
    useAnimated() && (
      <div ref={ref} className={classNames('pl-celebration', className)} aria-hidden="true">
        {Array.from({ length: PIECES }, (_, piece) => (
          <i key={piece} style={flight(piece)} />
        ))}
      </div>
    )
  );
}
