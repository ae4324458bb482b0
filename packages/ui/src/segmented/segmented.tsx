'use client';

import { forwardRef, useId, type ComponentProps, type ForwardedRef, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** Props of {@link Segmented}. Any others go to its `<fieldset>`. */
export interface SegmentedProps<Value extends string | number | null> extends Omit<
  ComponentProps<'fieldset'>,
  'children' | 'onChange'
> {
  /** What is being chosen: shown above the choices, and the group's name. */
  readonly label: string;
  /** Keeps the label for screen readers only, where the choices explain themselves. */
  readonly hideLabel?: boolean;
  /** The choices, in order. */
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  /** The value of the chosen one. */
  readonly value: Value;
  /** Called with the value picked. */
  readonly onChange: (value: Value) => void;
  /** Shows the choice, but takes no other. */
  readonly disabled?: boolean;
}

/**
 * One choice among a few: native radio buttons, drawn as pills.
 *
 * ```tsx
 * <Segmented label="Cards" options={[{ value: 9, label: '9' }, { value: 12, label: '12' }]} value={cards} onChange={setCards} />
 * ```
 */
export const Segmented = /* @__PURE__ */ forwardRef(function Segmented<
  Value extends string | number | null,
>(
  {
    label,
    hideLabel,
    options,
    value,
    onChange,
    disabled,
    className,
    ...rest
  }: Omit<SegmentedProps<Value>, 'ref'>,
  ref: ForwardedRef<HTMLFieldSetElement>,
): ReactNode {
  const name = useId();
  return (
    <fieldset
      role="radiogroup"
      {...rest}
      ref={ref}
      className={classNames('pl-segmented', className)}
      disabled={disabled}
    >
      <legend className={hideLabel ? 'pl-visually-hidden' : 'pl-segmented-label'}>{label}</legend>
      <div className="pl-segmented-options">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
  // forwardRef drops the type parameter, so it is put back.
}) as <Value extends string | number | null>(props: SegmentedProps<Value>) => ReactNode;
