'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** Props of {@link Switch}. Any others go to its `<button>`. */
export interface SwitchProps extends Omit<ComponentProps<'button'>, 'onChange' | 'children'> {
  /** The words beside it, and its name. */
  readonly label: string;
  /** Whether it is on. */
  readonly checked: boolean;
  /** Called with the setting asked for. */
  readonly onChange: (checked: boolean) => void;
}

/**
 * An on-or-off setting that takes effect at once.
 *
 * ```tsx
 * <Switch label="Sound" checked={sound} onChange={setSound} />
 * ```
 */
export const Switch = /* @__PURE__ */ forwardRef<HTMLButtonElement, SwitchProps>(function Switch(
  { label, checked, onChange, className, onClick, onKeyDown, ...rest },
  ref,
): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      {...rest}
      ref={ref}
      className={classNames('pl-switch', className)}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) onChange(!checked);
      }}
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter') event.preventDefault();
        onKeyDown?.(event);
      }}
    >
      <span>{label}</span>
      <span className="pl-switch-track" />
    </button>
  );
});
