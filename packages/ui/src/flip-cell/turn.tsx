import { useEffect, useState, type ReactNode } from 'react';
import { useMotion, type Motion } from '../motion/use-motion.ts';

interface TurnProps {
  readonly shown: boolean;
  readonly char: string | undefined;
  readonly delay: number | undefined;
}

const FALL: Motion = {
  keyframes: {
    transform: ['perspective(4.6em) rotateX(0deg)', 'perspective(4.6em) rotateX(-180deg)'],
  },
  transition: { duration: 0.24, ease: 'easeIn' },
};

/**
 * The falling leaf and the back that it falls on, laid over a cell that already shows its character.
 * They are mounted, undrawn, while the cell is hidden, so that a tap has only to start the fall.
 */
export function Turn({ shown, char, delay = 0 }: TurnProps): ReactNode {
  // A leaf is drawn only as the wave reaches it: dozens at once would stall a phone.
  const [wait, setWait] = useState<number | null>(null);
  if (shown !== (wait !== null)) setWait(shown ? delay : null);
  useEffect(() => {
    if (!wait) return;
    const timer = setTimeout(() => setWait(0), wait);
    return () => clearTimeout(timer);
  }, [wait]);

  const reached = wait === 0;
  const leaf = useMotion(reached, () => (reached ? FALL : undefined));
  return (
    <>
      <span ref={leaf} className="pl-flip-cell-leaf" aria-hidden="true" data-char={char} />
      <span className="pl-flip-cell-cover" data-waiting={wait ? '' : undefined} />
    </>
  );
}
