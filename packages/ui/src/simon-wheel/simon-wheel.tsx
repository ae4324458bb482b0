'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../button/button.tsx';
import { classNames } from '../class-names.ts';
import { useStableCallback } from '../hooks.ts';
import { Pad } from './pad.tsx';
import { PAD_NAMES, PADS, type SimonWheelPad } from './pads.tsx';

/** The names that a {@link SimonWheel} gives to a screen reader. */
export interface SimonWheelLabels extends Readonly<Record<SimonWheelPad, string>> {
  /** The whole wheel. */
  readonly wheel: string;
  /** Names a marked pad, given its colour as `name`. The default gives "Red, the wrong pad". */
  readonly marked: (values: {
    name: string;
    pad: SimonWheelPad;
    mark: 'right' | 'wrong';
  }) => string;
}

/** Props of {@link SimonWheel}. Any others go to its `<div>`. */
export interface SimonWheelProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** The pad that glows. */
  readonly lit?: SimonWheelPad | null;
  /** Change it when a pad that is already lit is struck again, and it ripples afresh. */
  readonly beat?: number;
  /** Whether the pads take presses. */
  readonly active?: boolean;
  /** Turns down the unlit pads, so that a playback stands out. */
  readonly dimmed?: boolean;
  /** The pad that should have been pressed. It gets a tick. */
  readonly right?: SimonWheelPad | null;
  /** The pad pressed in error. It gets a cross. */
  readonly wrong?: SimonWheelPad | null;
  /** Lamps around the centre: how many presses are made, of how many. */
  readonly progress?: { readonly done: number; readonly total: number };
  /** The key printed on each pad, on devices with a mouse. Listening for keys is up to you. */
  readonly keyHints?: Readonly<Record<SimonWheelPad, string>>;
  /** Called for each press of an active pad. Without it the wheel is only a picture. */
  readonly onPress?: (pad: SimonWheelPad) => void;
  /** The centre button: its words as `children`, `onClick`, and `aria-disabled` while inactive. */
  readonly centre?: Omit<ButtonProps, 'variant' | 'shape'> & {
    readonly [data: `data-${string}`]: unknown;
  };
  /** Grows to fill its parent, which must have a height: for a television or a projector. */
  readonly fill?: boolean;
  /** Names in another language. */
  readonly labels?: Partial<SimonWheelLabels>;
}

const LABELS: SimonWheelLabels = {
  ...PAD_NAMES,
  wheel: 'Simon wheel',
  marked: ({ name, mark }) => `${name}, the ${mark} pad`,
};

function Lamps({ done, total }: NonNullable<SimonWheelProps['progress']>): ReactNode {
  const gap = total > 1 ? Math.min(0.4, total / 50) : 0;
  const lamp = `${1 - gap} ${gap} `;
  const ring = { cx: 50, cy: 50, r: 46, pathLength: total, strokeDashoffset: -gap / 2 };
  return (
    <svg className="pl-wheel-lamps" viewBox="0 0 100 100" aria-hidden="true">
      <circle {...ring} strokeDasharray={lamp} />
      <circle {...ring} strokeDasharray={`${lamp.repeat(done)}0 ${total}`} />
    </svg>
  );
}

/**
 * The Simon toy: four glowing pads, each with a shape of its own, around one button. It fills the
 * width that it is given, and keeps no time: light each pad for as long as it should glow.
 *
 * ```tsx
 * <SimonWheel lit={lit} active={myTurn} onPress={press} centre={{ children: 'Start', onClick: start }} />
 * ```
 */
export const SimonWheel = /* @__PURE__ */ forwardRef<HTMLDivElement, SimonWheelProps>(
  function SimonWheel(
    {
      lit = null,
      beat = 0,
      active = false,
      dimmed = false,
      right,
      wrong,
      progress,
      keyHints,
      onPress,
      centre,
      fill,
      labels,
      className,
      ...rest
    },
    ref,
  ): ReactNode {
    const names = { ...LABELS, ...labels };
    const press = useStableCallback(onPress);
    const inactive = String(centre?.['aria-disabled']) === 'true';
    return (
      <div
        role={onPress || centre ? 'group' : 'img'}
        aria-label={names.wheel}
        {...rest}
        ref={ref}
        className={classNames('pl-wheel', className)}
        data-fill={fill ? '' : undefined}
        data-state={dimmed ? 'dimmed' : active ? 'active' : 'idle'}
      >
        <div className="pl-wheel-case">
          <div className="pl-wheel-hub">
            {progress && progress.total > 0 && <Lamps {...progress} />}
            {centre ? (
              <Button
                {...centre}
                className={classNames('pl-wheel-centre', centre.className)}
                onClick={inactive ? undefined : centre.onClick}
              />
            ) : (
              <span className="pl-wheel-cap" />
            )}
          </div>
          {PADS.map((pad) => {
            const mark = pad === right ? 'right' : pad === wrong ? 'wrong' : undefined;
            return (
              <Pad
                key={pad}
                pad={pad}
                name={
                  mark
                    ? (labels?.marked ?? LABELS.marked)({ name: names[pad], pad, mark })
                    : names[pad]
                }
                lit={pad === lit}
                beat={pad === lit ? beat : 0}
                mark={mark}
                hint={keyHints?.[pad]}
                active={active}
                onPress={onPress && press}
              />
            );
          })}
        </div>
      </div>
    );
  },
);
