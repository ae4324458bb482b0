import { useState, type ReactNode, type Ref } from 'react';
import { classNames } from '../class-names.ts';
import { useAnimated } from '../motion/animated.ts';
import { MotionSpan } from '../motion/motion-span.tsx';

/** Props of {@link Stars}. */
export interface StarsProps {
  /** How many were earned. None is drawn as one empty star. */
  readonly count: number;
  /** The picture's name. The default is "3 stars". */
  readonly label?: string;
  /** Added to the row's own class. */
  readonly className?: string;
  /** The row. */
  readonly ref?: Ref<HTMLSpanElement>;
}

/**
 * A row of gold stars, which get smaller to fit when there are many.
 *
 * ```tsx
 * <Stars count={3} />
 * ```
 */
export function Stars({
  count,
  label = count === 1 ? '1 star' : `${count} stars`,
  className,
  ref,
}: StarsProps): ReactNode {
  // Stars that were there before things could move stay still.
  const [animated] = useState(useAnimated());
  return (
    <span
      ref={ref}
      role="img"
      aria-label={label}
      className={classNames('pl-stars', className)}
      data-state={count > 0 ? 'earned' : 'none'}
    >
      <MotionSpan
        initial={animated && { transform: 'scale(0.4)' }}
        animate={{ transform: 'scale(1)' }}
        transition={{ type: 'spring', duration: 0.6, bounce: 0.45 }}
      >
        {Array.from({ length: Math.max(count, 1) }, (_, index) => (
          <svg key={index} viewBox="0 0 24 24" aria-hidden="true">
            <path d="m12 2.5 3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2L6 21l1.2-6.7-4.9-4.7L9 8.7z" />
          </svg>
        ))}
      </MotionSpan>
    </span>
  );
}
