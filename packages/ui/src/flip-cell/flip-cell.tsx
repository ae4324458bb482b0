'use client';

import { forwardRef, type ComponentProps, type ReactNode, type Ref } from 'react';
import { classNames } from '../class-names.ts';
import { drawnAs, fitOf } from '../letters.ts';
import { useAnimated, useAnimatedChanges } from '../motion/animated.ts';
import { Turn } from './turn.tsx';

/** The words of {@link FlipCell}. */
export interface FlipCellLabels {
  /** The name of the button while the cell is hidden. */
  readonly hidden: string;
}

/** Props of {@link FlipCell}. Any others go to its `<button>` or `<span>`. */
export interface FlipCellProps extends Omit<ComponentProps<'span'>, 'children' | 'ref'> {
  /** Unoccupied, face down, or showing its character. */
  readonly kind: 'empty' | 'hidden' | 'shown';
  /** The character, with any marks. It reaches the page only while `kind` is `shown`. */
  readonly char?: string | undefined;
  /** A letter typed for this cell and not yet sent. A hidden cell shows it pencilled in. */
  readonly typed?: string | undefined;
  /** Marks a shown cell whose character is not what was typed. */
  readonly mismatch?: boolean | undefined;
  /** The language of the letters, as a BCP 47 tag. It decides their capitals. */
  readonly lang?: string | undefined;
  /** Makes an occupied cell a button, and is called when it is pressed while hidden. */
  readonly onFlip?: (() => void) | undefined;
  /** The button's place in the tab order. */
  readonly tabIndex?: number;
  /** How long to wait before turning, in milliseconds, as one of a wave of cells. */
  readonly delay?: number | undefined;
  /** Replaces any of the English words. */
  readonly labels?: Partial<FlipCellLabels>;
  /** The cell: a `<button>` or a `<span>`. */
  readonly ref?: Ref<HTMLElement>;
}

const LABELS: FlipCellLabels = { hidden: 'Hidden letter' };

/**
 * One cell of a split-flap display. Size it with `--pl-flip-width` and `--pl-flip-height`.
 *
 * ```tsx
 * <FlipCell kind={shown ? 'shown' : 'hidden'} char="A" onFlip={() => setShown(true)} />
 * ```
 */
export const FlipCell = /* @__PURE__ */ forwardRef<HTMLElement, FlipCellProps>(function FlipCell(
  {
    kind,
    char,
    typed,
    mismatch,
    lang,
    onFlip,
    labels,
    onClick,
    tabIndex,
    delay,
    className,
    ...rest
  },
  ref,
): ReactNode {
  const animated = useAnimated();
  const turns = useAnimatedChanges(kind);
  const shown = kind === 'shown';
  const letter = shown ? char : kind === 'hidden' ? typed : undefined;
  const drawn = letter && drawnAs(letter, lang);
  const marked = kind !== 'empty' && Boolean(typed || mismatch);
  // One ref serves either element, which React's types have no way to say.
  const shared = {
    ...rest,
    onClick,
    ref: ref as Ref<never>,
    className: classNames('pl-flip-cell', className),
    lang,
    'data-state': kind,
    'data-typed': marked && typed ? '' : undefined,
    'data-mismatch': marked && mismatch ? '' : undefined,
    ...fitOf(letter),
  };
  const flap = (
    <span className="pl-flip-cell-flap" translate="no">
      {shown && <span>{drawn}</span>}
      {/* Not text, which would be read as part of the answer. */}
      {!shown && drawn && (
        <span className="pl-flip-cell-typed" data-char={drawn} aria-hidden="true" />
      )}
      {marked && <span className="pl-flip-cell-line" />}
      {(shown ? turns > 0 : animated && kind === 'hidden') && (
        <Turn shown={shown} char={shown ? drawn : undefined} delay={delay} />
      )}
    </span>
  );
  if (!onFlip || kind === 'empty') return <span {...shared}>{flap}</span>;
  return (
    <button
      type="button"
      aria-label={shown ? char : (labels?.hidden ?? LABELS.hidden)}
      {...shared}
      tabIndex={tabIndex}
      onClick={(event) => {
        onClick?.(event);
        if (!shown && !event.defaultPrevented) onFlip();
      }}
    >
      {flap}
    </button>
  );
});
