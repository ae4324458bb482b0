'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useEntrance, type Motion } from '../motion/use-motion.ts';

/** The words of {@link Stars}. */
export interface StarsLabels {
  /** Names the picture. The default gives "3 stars". */
  readonly stars: (values: { count: number }) => string;
}

/** Props of {@link Stars}. Any others go to its `<span>`. */
export interface StarsProps extends Omit<ComponentProps<'span'>, 'children'> {
  /** How many were earned. None is drawn as one empty star. */
  readonly count: number;
  /** Replaces any of the English words. */
  readonly labels?: Partial<StarsLabels>;
}

const LABELS: StarsLabels = { stars: ({ count }) => (count === 1 ? '1 star' : `${count} stars`) };

const POP: Motion = {
  keyframes: { transform: ['scale(0.4)', 'scale(1)'] },
  // A curve that overshoots, since a spring would add 2 kB to the page.
  transition: { duration: 0.45, ease: [0.25, 1.6, 0.5, 1] },
};

/**
 * A row of gold stars, which get smaller to fit when there are many.
 *
 * ```tsx
 * <Stars count={3} />
 * ```
 */
export const Stars = /* @__PURE__ */ forwardRef<HTMLSpanElement, StarsProps>(function Stars(
  { count, labels, className, ...rest },
  ref,
): ReactNode {
  const row = useEntrance(POP);
  return (
    <span
      role="img"
      aria-label={(labels?.stars ?? LABELS.stars)({ count })}
      {...rest}
      ref={ref}
      className={classNames('pl-stars', className)}
      data-state={count > 0 ? 'earned' : 'none'}
    >
      <span ref={row}>
        {Array.from({ length: Math.max(count, 1) }, (_, index) => (
          <svg key={index} viewBox="0 0 24 24" aria-hidden="true">
            <path d="m12 2.5 3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2L6 21l1.2-6.7-4.9-4.7L9 8.7z" />
          </svg>
        ))}
      </span>
    </span>
  );
});
