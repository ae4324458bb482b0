import { useState, type ReactNode, type Ref } from 'react';
import { classNames } from '../class-names.ts';
import { useAnimatedChanges } from '../motion/animated.ts';
import { MotionSpan } from '../motion/motion-span.tsx';

/** Props of {@link FlipCell}. */
export interface FlipCellProps {
  /** Unoccupied, face down, or showing its character. */
  readonly kind: 'empty' | 'hidden' | 'shown';
  /** The character. It reaches the page only while `kind` is `shown`. */
  readonly char?: string | undefined;
  /** Makes an occupied cell a button, and is called when it is pressed while hidden. */
  readonly onFlip?: (() => void) | undefined;
  /** The button's name. The default is "Hidden letter", or the character once it is shown. */
  readonly label?: string | undefined;
  /** The button's place in the tab order. */
  readonly tabIndex?: number;
  /** How long to wait before turning, in milliseconds, as one of a wave of cells. */
  readonly delay?: number | undefined;
  /** Added to the cell's own class. */
  readonly className?: string;
  /** The cell: a `<button>` or a `<span>`. */
  readonly ref?: Ref<HTMLElement>;
}

/**
 * One cell of a split-flap display. Size it with `--pl-flip-width` and `--pl-flip-height`.
 *
 * ```tsx
 * <FlipCell kind={shown ? 'shown' : 'hidden'} char="A" onFlip={() => setShown(true)} />
 * ```
 */
export function FlipCell({
  kind,
  char,
  onFlip,
  label,
  tabIndex,
  delay,
  className,
  ref,
}: FlipCellProps): ReactNode {
  const turns = useAnimatedChanges(kind);
  const shown = kind === 'shown';
  // One ref serves either element, which React's types have no way to say.
  const shared = {
    ref: ref as Ref<never>,
    className: classNames('pl-flip-cell', className),
    'data-state': kind,
  };
  const flap = (
    <span className="pl-flip-cell-flap" translate="no">
      {shown && <span>{char}</span>}
      {shown && turns > 0 && <Turn char={char} delay={delay} />}
    </span>
  );
  if (!onFlip || kind === 'empty') return <span {...shared}>{flap}</span>;
  return (
    <button
      {...shared}
      type="button"
      aria-label={label ?? (shown ? char : 'Hidden letter')}
      tabIndex={tabIndex}
      onClick={() => shown || onFlip()}
    >
      {flap}
    </button>
  );
}

/** The falling leaf, laid over a cell that already shows its character. */
function Turn({ char, delay = 0 }: Pick<FlipCellProps, 'char' | 'delay'>): ReactNode {
  // Each leaf is mounted only as the wave reaches it: dozens at once would stall a phone.
  const [stage, setStage] = useState(delay > 0 ? 'waiting' : 'falling');
  return (
    stage !== 'over' && (
      <span
        className="pl-flip-cell-turn"
        aria-hidden="true"
        style={{ animationDelay: `${delay}ms` }}
        onAnimationStart={() => setStage('falling')}
        onAnimationEnd={() => setStage('over')}
      >
        {stage === 'falling' && (
          <MotionSpan
            data-char={char}
            animate={{ transform: ['rotateX(0deg)', 'rotateX(-180deg)'] }}
            transition={{ duration: 0.24, ease: 'easeIn' }}
          />
        )}
      </span>
    )
  );
}
