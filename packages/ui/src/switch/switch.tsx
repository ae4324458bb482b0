import type { ComponentProps, ReactNode } from 'react';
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
export function Switch({ label, checked, onChange, className, ...rest }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      className={classNames('pl-switch', className)}
      onClick={() => onChange(!checked)}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...rest}
    >
      <span>{label}</span>
      <span className="pl-switch-track" />
    </button>
  );
}
