import { memo, type ReactNode } from 'react';
import { useAnimatedChanges } from '../motion/animated.ts';
import { useMotion, type Motion } from '../motion/use-motion.ts';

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

const turn = (delay: number): Motion => ({
  keyframes: { transform: TURN },
  transition: { duration: 0.42, delay, ease: ['easeIn', 'easeOut'] },
});

export const Tile = /* @__PURE__ */ memo(function Tile({
  letter,
  missed,
  delay,
}: TileProps): ReactNode {
  const hidden = letter === null;
  const turned = useAnimatedChanges(hidden) > 0 && !hidden;
  const body = useMotion(hidden, () => (hidden ? undefined : turn(delay)));
  return (
    <span className="pl-tile" data-state={hidden ? 'hidden' : missed ? 'missed' : 'shown'}>
      <span ref={body} className={turned ? 'pl-tile-turn' : undefined}>
        {/* The capital of ß is two letters, which one tile cannot hold. */}
        <span className="pl-tile-face" data-lower={letter === 'ß' || undefined}>
          {letter}
        </span>
        <span className="pl-tile-back" />
      </span>
    </span>
  );
});
