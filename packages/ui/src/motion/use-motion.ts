import { useAnimate } from 'framer-motion/mini';
import { useRef, type RefObject } from 'react';
import { useBrowserLayoutEffect, useStableCallback } from '../hooks.ts';
import { useAnimated } from './animated.ts';

type Animate = ReturnType<typeof useAnimate>[1];

/** One animation. Each property lists its first value too, so that no style has to be read. */
export interface Motion {
  readonly keyframes: { readonly transform: string[]; readonly opacity?: number[] };
  readonly transition: Parameters<Animate>[2];
}

/** Gives the motion to play, if any. `interrupt` gives the transform that the last has reached. */
type MotionOf = (interrupt: () => string | undefined) => Motion | undefined;

/** Hands the element back to the stylesheet, which draws every resting state. */
function rest(element: HTMLElement): void {
  element.style.transform = '';
  element.style.opacity = '';
  element.removeAttribute('data-moving');
}

function usePlayer(): [RefObject<HTMLSpanElement>, (motionOf: MotionOf) => void] {
  const animated = useAnimated();
  const [scope, animate] = useAnimate<HTMLSpanElement>();
  const playing = useRef<ReturnType<Animate> | undefined>(undefined);

  const play = useStableCallback((motionOf: MotionOf) => {
    const element: HTMLSpanElement | null = scope.current;
    // jsdom has no Web Animations.
    if (!element?.animate) return;
    const last = playing.current;
    const interrupt = (): string | undefined => {
      // Stopping writes the current transform inline, and throws for an element that is not drawn.
      if (last && element.getClientRects().length > 0) last.stop();
      return element.style.transform || undefined;
    };
    const motion = animated ? motionOf(interrupt) : undefined;
    last?.cancel();
    playing.current = undefined;
    rest(element);
    if (!motion) return;
    element.setAttribute('data-moving', '');
    const controls = animate(element, motion.keyframes, motion.transition);
    playing.current = controls;
    void controls.then(() => {
      if (playing.current !== controls) return;
      playing.current = undefined;
      rest(element);
    });
  });
  return [scope, play];
}

/**
 * Animates the element that takes the returned ref, each time `value` changes while things may
 * move. The element has `data-moving` meanwhile, for styles that only the animation needs.
 */
export function useMotion(value: number | boolean, motionOf: MotionOf): RefObject<HTMLSpanElement> {
  const [ref, play] = usePlayer();
  const last = useRef(value);
  useBrowserLayoutEffect(() => {
    if (last.current !== value) play(motionOf);
    last.current = value;
  });
  return ref;
}

/** Like {@link useMotion}, but plays once, if things may move when the element is mounted. */
export function useEntrance(motion: Motion): RefObject<HTMLSpanElement> {
  const [ref, play] = usePlayer();
  useBrowserLayoutEffect(() => play(() => motion), [play, motion]);
  return ref;
}
