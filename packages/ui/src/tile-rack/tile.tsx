import type { ReactNode } from 'react';
import { useAnimatedChanges } from '../motion/animated.ts';
import { MotionSpan } from '../motion/motion-span.tsx';

interface TileProps {
  readonly letter: string | null;
  readonly missed: boolean;
  /** Seconds to wait before turning, so that several tiles turn in a wave. */
  readonly delay: number;
}

const TURN = [
  'translateY(0%) rotateY(-180deg)',
  'translateY(-16%) rotateY(-90deg)',
  'translateY(0%) rotateY(0deg)',
];

export function Tile({ letter, missed, delay }: TileProps): ReactNode {
  const changes = useAnimatedChanges(letter === null);
  if (letter === null) {
    return (
      <span className="pl-tile" data-state="hidden">
        <span className="pl-tile-back" />
      </span>
    );
  }

  const face = (
    // The capital of ß is two letters, which one tile cannot hold.
    <span className="pl-tile-face" data-lower={letter === 'ß' || undefined}>
      {letter}
    </span>
  );
  return (
    <span className="pl-tile" data-state={missed ? 'missed' : 'shown'}>
      {changes === 0 ? (
        face
      ) : (
        <MotionSpan
          key={changes}
          className="pl-tile-turn"
          initial={{ transform: TURN[0] }}
          animate={{ transform: TURN }}
          transition={{ duration: 0.42, delay, ease: ['easeIn', 'easeOut'] }}
        >
          {face}
          <span className="pl-tile-back" />
        </MotionSpan>
      )}
    </span>
  );
}
