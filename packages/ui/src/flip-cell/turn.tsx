import { useState, type ReactNode } from 'react';
import { useMotion, type Motion } from '../motion/use-motion.ts';

interface TurnProps {
  readonly shown: boolean;
  readonly char: string | undefined;
  readonly delay: number | undefined;
}

const FALL: Motion = {
  keyframes: { transform: ['rotateX(0deg)', 'rotateX(-180deg)'] },
  transition: { duration: 0.24, ease: 'easeIn' },
};

/**
 * The falling leaf, laid over a cell that already shows its character. It is mounted, undrawn,
 * while the cell is hidden, so that a tap has only to start it.
 */
export function Turn({ shown, char, delay = 0 }: TurnProps): ReactNode {
  const [stage, setStage] = useState<'waiting' | 'reached' | 'over'>('waiting');
  if (!shown && stage !== 'waiting') setStage('waiting');
  // A leaf is drawn only as the wave reaches it: dozens at once would stall a phone.
  const falling = shown && (delay === 0 || stage !== 'waiting');
  const leaf = useMotion(falling, () => (falling ? FALL : undefined));
  return (
    stage !== 'over' && (
      <span
        className="pl-flip-cell-turn"
        aria-hidden="true"
        data-falling={falling ? '' : undefined}
        style={{ animationDelay: `${delay}ms` }}
        onAnimationStart={() => setStage('reached')}
        onAnimationEnd={() => setStage('over')}
      >
        <span ref={leaf} data-char={char} />
      </span>
    )
  );
}
