import type { TargetAndTransition } from 'framer-motion';
import type { ReactNode, Ref } from 'react';
import { classNames } from '../class-names.ts';
import { useAnimatedChanges } from '../motion/animated.ts';
import { MotionSpan } from '../motion/motion-span.tsx';

/** Props of {@link Die}. */
export interface DieProps {
  /** The rolled face, from 1 to 6, or `null` for a die that shows "-". */
  readonly value: number | null;
  /** Turn this on with a new value and the die tumbles, to land on that face 600 ms later. */
  readonly rolling?: boolean;
  /** Its name for a screen reader. The default is "Die: 4" or "Die: not rolled". */
  readonly label?: string;
  /** Added to the die's own class. Set `--pl-die-size` here to size it. */
  readonly className?: string;
  /** The die's outer element. */
  readonly ref?: Ref<HTMLSpanElement>;
}

const TOSS: TargetAndTransition = {
  // Given as whole transforms, an animation is run by the browser and costs no script a frame.
  transform: [
    'translate(-70%, -30%) scale(1.3)',
    'translate(-35%, 8%) scale(1)',
    'translate(-12%, -16%) scale(1.1)',
    'translate(-3%, 2%) scale(1)',
    'translate(0%, 0%) scale(1)',
  ],
  transition: { duration: 0.6, ease: 'easeOut' },
};

/** Pips in the order front, bottom, right and then their opposites, which make seven as on any die. */
function facesAround(front: number): number[] {
  const others = [1, 2, 3].filter((pips) => pips !== front && pips !== 7 - front);
  const seen = [front, ...others];
  return [...seen, ...seen.map((pips) => 7 - pips)];
}

/**
 * A die: a cube with pips that tumbles and lands on the rolled face.
 *
 * ```tsx
 * <Die value={4} rolling={justRolled} />
 * ```
 */
export function Die({
  value,
  rolling = false,
  label = `Die: ${value ?? 'not rolled'}`,
  className,
  ref,
}: DieProps): ReactNode {
  // The cube spins by CSS alone. It bounces as well if motion had loaded when it was thrown.
  const tossed = useAnimatedChanges(rolling) > 0 && rolling;
  const cube = (
    <span className="pl-die-cube">
      {facesAround(value ?? 1).map((pips, side) => (
        <span key={side} data-pips={value === null ? undefined : pips} translate="no">
          {value === null && side === 0 ? '-' : null}
        </span>
      ))}
    </span>
  );
  const rolledState = rolling ? 'rolling' : 'rolled';
  return (
    <span
      ref={ref}
      role="img"
      aria-label={label}
      className={classNames('pl-die', className)}
      data-state={value === null ? 'unrolled' : rolledState}
    >
      {tossed ? (
        <MotionSpan className="pl-die-toss" animate={TOSS}>
          {cube}
        </MotionSpan>
      ) : (
        <span className="pl-die-toss">{cube}</span>
      )}
    </span>
  );
}
