'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** The words of {@link GuessesLeft}. */
export interface GuessesLeftLabels {
  /** Words the count. The default gives "3 guesses left". */
  readonly left: (values: { left: number; total: number }) => string;
}

/** Props of {@link GuessesLeft}: those of a `<p>`, and the count. */
export interface GuessesLeftProps extends Omit<ComponentProps<'p'>, 'children'> {
  /** How many guesses remain. */
  readonly left: number;
  /** How many there were at the start. */
  readonly total: number;
  /** Replaces any of the English words. */
  readonly labels?: Partial<GuessesLeftLabels>;
}

const LABELS: GuessesLeftLabels = {
  left: ({ left }) => `${left} ${left === 1 ? 'guess' : 'guesses'} left`,
};

/**
 * A row of counters that empty one by one, with the count in words.
 *
 * ```tsx
 * <GuessesLeft left={3} total={4} />
 * ```
 */
export const GuessesLeft = /* @__PURE__ */ forwardRef<HTMLParagraphElement, GuessesLeftProps>(
  function GuessesLeft({ left, total, labels, className, ...rest }, ref): ReactNode {
    return (
      <p {...rest} ref={ref} className={classNames('pl-guesses', className)}>
        <span className="pl-guesses-counters" aria-hidden="true">
          {Array.from({ length: total }, (_, n) => (
            <span key={n} className="pl-guesses-counter" data-state={n < left ? 'left' : 'spent'} />
          ))}
        </span>
        <span className="pl-guesses-text">{(labels?.left ?? LABELS.left)({ left, total })}</span>
      </p>
    );
  },
);
