import type { ReactNode, Ref } from 'react';
import { classNames } from '../class-names.ts';

/** Props of {@link Announcer}. */
export interface AnnouncerProps {
  /** What to say. A new `id` says it again, even when the text is the same. */
  readonly message: { readonly id: number; readonly text: string } | null;
  /** Added to the region's own class. */
  readonly className?: string;
  /** The live region. */
  readonly ref?: Ref<HTMLDivElement>;
}

/**
 * An unseen, polite live region. Mount one for the page, before there is anything to say.
 *
 * ```tsx
 * <Announcer message={{ id: moves.length, text: 'You rolled 7.' }} />
 * ```
 */
export function Announcer({ message, className, ref }: AnnouncerProps): ReactNode {
  return (
    <div
      ref={ref}
      className={classNames('pl-visually-hidden', className)}
      role="status"
      aria-live="polite"
    >
      {message && <span key={message.id}>{message.text}</span>}
    </div>
  );
}
