'use client';

import { forwardRef, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useSecondClick } from './second-click.ts';

/** Props of {@link Button}: those of a `<button>`, and its look. */
export interface ButtonProps extends ComponentProps<'button'> {
  /** How much it stands out. Keep `primary` for the one thing to do next. */
  readonly variant?: 'primary' | 'secondary' | 'quiet';
  /** `icon` makes it round, for one icon. Name it with `aria-label`. */
  readonly shape?: 'icon';
  /** Lets every quick click count, as for turning pages. A held key still acts once. */
  readonly repeatable?: boolean;
}

/**
 * A button that acts once for a held key or a double click, even when the first click was on
 * whatever it replaced, unless it is `repeatable`. `data-pending` keeps it pressed in while its
 * work is waiting. A link gets the same look from `class="pl-button"` and `data-variant`.
 *
 * ```tsx
 * <Button variant="primary" onClick={roll}>Roll Dice</Button>
 * ```
 */
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  {
    variant = 'secondary',
    shape,
    repeatable = false,
    className,
    onClick,
    onMouseDown,
    onKeyDown,
    ...rest
  },
  ref,
): ReactNode {
  const isSecondClick = useSecondClick();
  const isUnmeant = (event: MouseEvent): boolean => !repeatable && isSecondClick(event);
  return (
    <button
      type="button"
      {...rest}
      ref={ref}
      className={classNames('pl-button', className)}
      data-variant={variant}
      data-shape={shape}
      onClick={(event) => (isUnmeant(event) ? event.preventDefault() : onClick?.(event))}
      onMouseDown={(event) => {
        // Nor may the second click take the focus from where the first one sent it.
        if (isUnmeant(event)) event.preventDefault();
        onMouseDown?.(event);
      }}
      onKeyDown={(event) => {
        if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
        onKeyDown?.(event);
      }}
    />
  );
});
