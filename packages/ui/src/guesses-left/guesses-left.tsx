import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** Props of {@link GuessesLeft}: those of a `<p>`, and the count. */
export interface GuessesLeftProps extends Omit<ComponentProps<'p'>, 'children'> {
  /** How many guesses remain. */
  readonly left: number;
  /** How many there were at the start. */
  readonly total: number;
  /** Words the count. The default gives "3 guesses left". */
  readonly label?: (left: number) => string;
}

const inEnglish = (left: number): string => `${left} ${left === 1 ? 'guess' : 'guesses'} left`;

/**
 * A row of counters that empty one by one, with the count in words.
 *
 * ```tsx
 * <GuessesLeft left={3} total={4} />
 * ```
 */
export function GuessesLeft({
  left,
  total,
  label = inEnglish,
  className,
  ...rest
}: GuessesLeftProps): ReactNode {
  return (
    <p {...rest} className={classNames('pl-guesses', className)}>
      <span className="pl-guesses-counters" aria-hidden="true">
        {Array.from({ length: total }, (_, n) => (
          <span key={n} className="pl-guesses-counter" data-state={n < left ? 'left' : 'spent'} />
        ))}
      </span>
      <span className="pl-guesses-text">{label(left)}</span>
    </p>
  );
}
