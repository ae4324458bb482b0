import type { ReactNode } from 'react';
import { useAnimatedChanges } from '../motion/animated.ts';
import { MotionSpan } from '../motion/motion-span.tsx';

interface TileProps {
  readonly letter: string | null;
  readonly missed: boolean;
  /** Seconds to wait before turning, so that several tiles turn in a wave. */
  readonly delay: number;
}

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
          initial={{ rotateY: -180 }}
          animate={{ rotateY: 0, y: ['0%', '-16%', '0%'] }}
          transition={{ duration: 0.42, delay, ease: 'easeInOut' }}
        >
          {face}
          <span className="pl-tile-back" />
        </MotionSpan>
      )}
    </span>
  );
}
