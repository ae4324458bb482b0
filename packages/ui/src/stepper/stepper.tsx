'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** The words of a {@link Stepper}. */
export interface StepperLabels {
  /** The button that steps back. */
  readonly previous: string;
  /** The button that steps on. */
  readonly next: string;
  /** What stands between the buttons. `place` counts from 1. The default gives "3 of 12". */
  readonly position?: (values: { place: number; count: number }) => string;
}

const LABELS: StepperLabels = { previous: 'Previous', next: 'Next' };

/** Props of {@link Stepper}: those of a `<div>`, and the place in a series. */
export interface StepperProps extends Omit<ComponentProps<'div'>, 'onChange'> {
  /** The place now shown, from 0. */
  readonly value: number;
  /** How many places there are. */
  readonly count: number;
  /** Called with the place before or after. */
  readonly onChange: (value: number) => void;
  /** The buttons' names, for another language or a particular series. */
  readonly labels?: Partial<StepperLabels>;
  /** What stands between the buttons, in place of `labels.position`. */
  readonly children?: ReactNode;
}

/**
 * Steps back and on through a series, such as the moves of a game. Every quick tap counts, and a
 * button keeps the focus when it reaches its end.
 *
 * ```tsx
 * <Stepper value={move} count={moves.length} onChange={setMove} />
 * ```
 */
export const Stepper = /* @__PURE__ */ forwardRef<HTMLDivElement, StepperProps>(function Stepper(
  {
    value,
    count,
    onChange,
    labels,
    children = labels?.position?.({ place: value + 1, count }) ?? `${value + 1} of ${count}`,
    className,
    ...rest
  },
  ref,
): ReactNode {
  const words = { ...LABELS, ...labels };

  function stepTo(place: number, label: string, arrow: string): ReactNode {
    const exists = place >= 0 && place < count;
    return (
      <button
        type="button"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onChange(place)}
      >
        <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
          <path d={arrow} />
        </svg>
      </button>
    );
  }

  return (
    <div {...rest} ref={ref} className={classNames('pl-stepper', className)}>
      {stepTo(value - 1, words.previous, 'm12.5 4-6 6 6 6')}
      <span>{children}</span>
      {stepTo(value + 1, words.next, 'm7.5 4 6 6-6 6')}
    </div>
  );
});
