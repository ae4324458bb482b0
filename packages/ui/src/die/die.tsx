'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useMotion, type Motion } from '../motion/use-motion.ts';

/** The words of {@link Die}. */
export interface DieLabels {
  /** Names a die that shows a face. The default gives "Die: 4". */
  readonly rolled: (values: { value: number }) => string;
  /** Names a die that shows none. */
  readonly unrolled: string;
}

/** Props of {@link Die}. Any others go to its `<span>`. */
export interface DieProps extends Omit<ComponentProps<'span'>, 'children'> {
  /** The rolled face, from 1 to 6, or `null` for a die that shows "-". */
  readonly value: number | null;
  /** Turn this on with a new value and the die tumbles, to land on that face 600 ms later. */
  readonly rolling?: boolean;
  /** Replaces any of the English words. */
  readonly labels?: Partial<DieLabels>;
}

const LABELS: DieLabels = { rolled: ({ value }) => `Die: ${value}`, unrolled: 'Die: not rolled' };

const TOSS: Motion = {
  keyframes: {
    transform: [
      'translate(-70%, -30%) scale(1.3)',
      'translate(-35%, 8%) scale(1)',
      'translate(-12%, -16%) scale(1.1)',
      'translate(-3%, 2%) scale(1)',
      'translate(0%, 0%) scale(1)',
    ],
  },
  transition: { duration: 0.6, ease: 'easeOut' },
};

/** Pips in the order front, bottom, right and then their opposites, which make seven as on any die. */
function facesAround(front: number): number[] {
  const others = [1, 2, 3].filter((pips) => pips !== front && pips !== 7 - front);
  const seen = [front, ...others];
  return [...seen, ...seen.map((pips) => 7 - pips)];
}

/**
 * A die: a cube with pips that tumbles and lands on the rolled face. Size it with `--pl-die-size`.
 *
 * ```tsx
 * <Die value={4} rolling={justRolled} />
 * ```
 */
export const Die = /* @__PURE__ */ forwardRef<HTMLSpanElement, DieProps>(function Die(
  { value, rolling = false, labels, className, ...rest },
  ref,
): ReactNode {
  const words = { ...LABELS, ...labels };
  // The cube spins by CSS alone. Inside a MotionProvider it bounces as well.
  const toss = useMotion(rolling, () => (rolling ? TOSS : undefined));
  const cube = (
    <span className="pl-die-cube">
      {facesAround(value ?? 1).map((pips, side) => (
        <span key={side} data-pips={value === null ? undefined : pips} translate="no">
          {value === null && side === 0 ? '-' : null}
        </span>
      ))}
      {facesAround(1).map((side) => (
        <i key={side} />
      ))}
    </span>
  );
  const rolledState = rolling ? 'rolling' : 'rolled';
  return (
    <span
      role="img"
      aria-label={value === null ? words.unrolled : words.rolled({ value })}
      {...rest}
      ref={ref}
      className={classNames('pl-die', className)}
      data-state={value === null ? 'unrolled' : rolledState}
    >
      <span ref={toss} className="pl-die-toss">
        {cube}
      </span>
    </span>
  );
});
