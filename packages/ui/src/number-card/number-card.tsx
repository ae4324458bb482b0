import type { Transition } from 'framer-motion';
import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useAnimated } from '../motion/animated.ts';
import { MotionSpan } from '../motion/motion-span.tsx';

/** Props of {@link NumberCard}. Any others go to its `<button>`. */
export interface NumberCardProps extends Omit<ComponentProps<'button'>, 'value' | 'children'> {
  /** The number on its face. */
  readonly value: number;
  /** Face up, flipped this turn (it can still be flipped back), or shut for good and disabled. */
  readonly state?: 'open' | 'flipped' | 'shut';
  /** Points the card out as a suggestion. */
  readonly hinted?: boolean;
  /** Its name. The default is "Card 7", with ", shut" or ", suggested" where they apply. */
  readonly label?: string;
}

const TURN: Transition = { type: 'spring', duration: 0.45, bounce: 0.25 };

/**
 * A numbered card that turns over in 3D. It is a toggle button, pressed when flipped or shut. Size
 * it with `--pl-card-width` and `--pl-card-height`, or leave that to a `Tray`.
 *
 * ```tsx
 * <NumberCard value={7} state={flipped ? 'flipped' : 'open'} onClick={toggle} />
 * ```
 */
export function NumberCard({
  value,
  state = 'open',
  hinted = false,
  label = `Card ${value}${state === 'shut' ? ', shut' : ''}${hinted ? ', suggested' : ''}`,
  disabled,
  className,
  onKeyDown,
  ...rest
}: NumberCardProps): ReactNode {
  const animated = useAnimated();
  const turned = state !== 'open';
  const faces = (
    <>
      <span className="pl-number-card-face" aria-hidden>
        <span>{value}</span>
      </span>
      <span className="pl-number-card-back" aria-hidden>
        {state === 'shut' ? null : <span data-value={value} />}
      </span>
    </>
  );
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={turned}
      translate="no"
      {...rest}
      className={classNames('pl-number-card', className)}
      data-state={state}
      data-hinted={hinted ? '' : undefined}
      disabled={disabled || state === 'shut'}
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter') event.preventDefault();
        onKeyDown?.(event);
      }}
    >
      {animated ? (
        <MotionSpan
          initial={false}
          animate={{ transform: `rotateX(${turned ? -180 : 0}deg)` }}
          transition={TURN}
        >
          {faces}
        </MotionSpan>
      ) : (
        <span>{faces}</span>
      )}
    </button>
  );
}
