'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useMotion, type Motion } from '../motion/use-motion.ts';

/** The words of {@link NumberCard}. */
export interface NumberCardLabels {
  /** Names the card. The default gives "Card 7", with ", shut" or ", suggested" where they apply. */
  readonly card: (values: {
    value: number;
    state: 'open' | 'flipped' | 'shut';
    hinted: boolean;
  }) => string;
}

/** Props of {@link NumberCard}. Any others go to its `<button>`. */
export interface NumberCardProps extends Omit<ComponentProps<'button'>, 'value' | 'children'> {
  /** The number on its face. */
  readonly value: number;
  /** Face up, flipped this turn (it can still be flipped back), or shut for good and disabled. */
  readonly state?: 'open' | 'flipped' | 'shut';
  /** Points the card out as a suggestion. */
  readonly hinted?: boolean;
  /** Replaces any of the English words. */
  readonly labels?: Partial<NumberCardLabels>;
}

const LABELS: NumberCardLabels = {
  card: ({ value, state, hinted }) =>
    `Card ${value}${state === 'shut' ? ', shut' : ''}${hinted ? ', suggested' : ''}`,
};

const FACE_UP = 'perspective(9em) rotateX(0deg)';
const FACE_DOWN = 'perspective(9em) rotateX(-180deg)';

const turn = (over: boolean, from = over ? FACE_UP : FACE_DOWN): Motion => ({
  keyframes: { transform: [from, over ? FACE_DOWN : FACE_UP] },
  // A curve that overshoots, since a spring would add 2 kB to the page.
  transition: { duration: 0.35, ease: [0.25, 0.8, 0.35, 1.15] },
});

/**
 * A numbered card that turns over in 3D. It is a toggle button, pressed when flipped or shut. Size
 * it with `--pl-card-width` and `--pl-card-height`, or leave that to a `Tray`.
 *
 * ```tsx
 * <NumberCard value={7} state={flipped ? 'flipped' : 'open'} onClick={toggle} />
 * ```
 */
export const NumberCard = /* @__PURE__ */ forwardRef<HTMLButtonElement, NumberCardProps>(
  function NumberCard(
    { value, state = 'open', hinted = false, labels, disabled, className, onKeyDown, ...rest },
    ref,
  ): ReactNode {
    const turned = state !== 'open';
    const leaf = useMotion(turned, (interrupt) => turn(turned, interrupt()));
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
        aria-label={(labels?.card ?? LABELS.card)({ value, state, hinted })}
        aria-pressed={turned}
        translate="no"
        {...rest}
        ref={ref}
        className={classNames('pl-number-card', className)}
        data-state={state}
        data-hinted={hinted ? '' : undefined}
        disabled={disabled || state === 'shut'}
        onKeyDown={(event) => {
          if (event.repeat && event.key === 'Enter') event.preventDefault();
          onKeyDown?.(event);
        }}
      >
        <span ref={leaf}>{faces}</span>
      </button>
    );
  },
);
