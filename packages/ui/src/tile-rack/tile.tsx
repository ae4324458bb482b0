import { memo, type CSSProperties, type ReactNode } from 'react';
import { drawnAs, fitOf } from '../letters.ts';
import { useAnimatedChanges } from '../motion/animated.ts';
import { useMotion, type Motion } from '../motion/use-motion.ts';

interface TileProps {
  readonly letter: string | null;
  readonly lang: string | undefined;
  /** How many places along the line it is drawn from its own. */
  readonly shift: number;
  readonly missed: boolean;
  /** Seconds to wait before turning, so that several tiles turn in a wave. */
  readonly delay: number;
}

const TURN = [
  'perspective(5em) translateY(0%) rotateY(-180deg)',
  'perspective(5em) translateY(-16%) rotateY(-90deg)',
  'perspective(5em) translateY(0%) rotateY(0deg)',
];

const turn = (delay: number): Motion => ({
  keyframes: { transform: TURN },
  transition: { duration: 0.42, delay, ease: ['easeIn', 'easeOut'] },
});

export const Tile = /* @__PURE__ */ memo(function Tile({
  letter,
  lang,
  shift,
  missed,
  delay,
}: TileProps): ReactNode {
  const hidden = letter === null;
  const turned = useAnimatedChanges(hidden) > 0 && !hidden;
  const body = useMotion(hidden, () => (hidden ? undefined : turn(delay)));
  return (
    <span
      className="pl-tile"
      style={shift ? ({ '--pl-shift': shift } as CSSProperties) : undefined}
      data-state={hidden ? 'hidden' : missed ? 'missed' : 'shown'}
    >
      <span ref={body} className={turned ? 'pl-tile-turn' : undefined}>
        <span className="pl-tile-face" {...fitOf(letter)}>
          <span>{letter && drawnAs(letter, lang)}</span>
        </span>
        <span className="pl-tile-back" />
      </span>
    </span>
  );
});
