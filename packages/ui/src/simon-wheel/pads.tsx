import type { ReactNode } from 'react';

/** One of the four pads of a {@link SimonWheel}. */
export type SimonWheelPad = 'green' | 'red' | 'yellow' | 'blue';

export const PADS: readonly SimonWheelPad[] = ['green', 'red', 'yellow', 'blue'];

export const PAD_NAMES: Readonly<Record<SimonWheelPad, string>> = {
  green: 'Green',
  red: 'Red',
  yellow: 'Yellow',
  blue: 'Blue',
};

/** A triangle, a circle, a square and a star, so that no pad is known by its colour alone. */
const SHAPES: Readonly<Record<SimonWheelPad, string>> = {
  green: 'M12 3 22 20H2Z',
  red: 'M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0Z',
  yellow: 'M4 4h16v16H4Z',
  blue: 'm12 2 3 6.6 7 .8-5.2 4.9 1.4 7L12 17.8l-6.2 3.5 1.4-7L2 9.4l7-.8Z',
};

export function PadShape({ pad }: { readonly pad: SimonWheelPad }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" strokeWidth="2.5" strokeLinejoin="round" aria-hidden="true">
      <path d={SHAPES[pad]} />
    </svg>
  );
}
