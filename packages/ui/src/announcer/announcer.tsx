'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** Props of {@link Announcer}. Any others go to its `<div>`. */
export interface AnnouncerProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** What to say. A new `id` says it again, even when the text is the same. */
  readonly message: { readonly id: number; readonly text: string } | null;
}

/**
 * An unseen, polite live region. Mount one for the page, before there is anything to say.
 *
 * ```tsx
 * <Announcer message={{ id: moves.length, text: 'You rolled 7.' }} />
 * ```
 */
export const Announcer = /* @__PURE__ */ forwardRef<HTMLDivElement, AnnouncerProps>(
  function Announcer({ message, className, ...rest }, ref): ReactNode {
    return (
      <div
        role="status"
        aria-live="polite"
        {...rest}
        ref={ref}
        className={classNames('pl-visually-hidden', className)}
      >
        {message && <span key={message.id}>{message.text}</span>}
      </div>
    );
  },
);
