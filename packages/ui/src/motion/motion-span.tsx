import type { m, MotionProps } from 'framer-motion';
import { createContext, use, type ComponentProps, type ReactNode } from 'react';

type MotionSpanProps = Pick<MotionProps, 'initial' | 'animate' | 'transition'> &
  Pick<ComponentProps<'span'>, 'className' | 'role' | 'aria-label' | 'ref' | 'children'>;

export const LoadedSpanContext = createContext<{ readonly Span: typeof m.span } | null>(null);

/**
 * `m.span` once the animation features have loaded, and a plain `<span>` until then, which keeps
 * `m` itself (6 kB) out of the first download. It is mounted afresh at that moment, so put nothing
 * in it that can hold the focus.
 */
export function MotionSpan({ initial, animate, transition, ...rest }: MotionSpanProps): ReactNode {
  const loaded = use(LoadedSpanContext);
  return loaded ? (
    <loaded.Span {...rest} {...{ initial, animate, transition }} />
  ) : (
    <span {...rest} />
  );
}
