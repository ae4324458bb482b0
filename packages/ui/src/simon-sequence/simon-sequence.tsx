'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { PAD_NAMES, PadShape, type SimonWheelPad } from '../simon-wheel/pads.tsx';

/** The names that a {@link SimonSequence} gives to a screen reader. */
export interface SimonSequenceLabels extends Readonly<Record<SimonWheelPad, string>> {
  /** The whole list. */
  readonly sequence: string;
  /** Names the pad at `brokeAt`, given its colour as `name`. The default gives "Red, missed". */
  readonly missed: (values: { name: string; pad: SimonWheelPad }) => string;
}

/** Props of {@link SimonSequence}. Any others go to its `<ol>`. */
export interface SimonSequenceProps extends Omit<ComponentProps<'ol'>, 'children'> {
  /** The pads, in order. */
  readonly pads: readonly SimonWheelPad[];
  /** The index of the pad that is sounding. */
  readonly current?: number | null;
  /** The index of the pad that was missed. It gets a ring. */
  readonly brokeAt?: number | null;
  /** Names in another language. */
  readonly labels?: Partial<SimonSequenceLabels>;
}

const LABELS: SimonSequenceLabels = {
  ...PAD_NAMES,
  sequence: 'The sequence',
  missed: ({ name }) => `${name}, missed`,
};

/**
 * A Simon sequence laid out as numbered beads, with the colours and shapes of the wheel.
 *
 * ```tsx
 * <SimonSequence pads={['green', 'red', 'red']} brokeAt={2} />
 * ```
 */
export const SimonSequence = /* @__PURE__ */ forwardRef<HTMLOListElement, SimonSequenceProps>(
  function SimonSequence({ pads, current, brokeAt, labels, className, ...rest }, ref): ReactNode {
    const names = { ...LABELS, ...labels };
    return (
      <ol
        aria-label={names.sequence}
        {...rest}
        ref={ref}
        className={classNames('pl-sequence', className)}
      >
        {pads.map((pad, index) => (
          <li key={index}>
            <span
              role="img"
              aria-label={
                index === brokeAt
                  ? (labels?.missed ?? LABELS.missed)({ name: names[pad], pad })
                  : names[pad]
              }
              data-pad={pad}
              data-state={index === current ? 'lit' : 'unlit'}
              data-mark={index === brokeAt ? 'broke' : undefined}
            >
              <PadShape pad={pad} />
            </span>
          </li>
        ))}
      </ol>
    );
  },
);
