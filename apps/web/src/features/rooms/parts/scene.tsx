import { feedback } from '@parlour/games/kit';
import { useEffect, useRef, type ReactNode } from 'react';
import { announce } from '../../../shell/notices.tsx';
import { portalHost } from '../../../shell/host.ts';
import { RoomBar } from './room-bar.tsx';

interface SceneProps {
  /** Also the scene's class, after `room-`. */
  readonly name: string;
  /** Said to a screen reader as the scene begins. */
  readonly spoken: string;
  readonly sound?: Parameters<typeof feedback>[1];
  readonly children: ReactNode;
}

/**
 * One of a room's screens between games. It takes a lost focus itself, rather than give it to a
 * button, which a key meant for the round would then press.
 */
export function Scene({ name, spoken, sound, children }: SceneProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const opening = useRef({ spoken, sound });
  useEffect(() => {
    announce(opening.current.spoken);
    if (opening.current.sound) feedback(portalHost, opening.current.sound);
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <RoomBar />
      <div className={`room-scene room-${name}`} ref={element} tabIndex={-1}>
        {children}
      </div>
    </>
  );
}
