import { feedback } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Ellipsis, Lock, Wifi, WifiOff } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { now } from '../../platform/clock.ts';
import { portalHost } from '../../shell/host.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { joinAddress, useStatus } from './gate.tsx';
import { useRoom, useView } from './visit.ts';
import { roundName } from './wording.ts';

const t = portalText('rooms');

/** Text on ivory tiles, a character to each. It reads, and copies, as the plain text. */
export function Tiles({ text }: { readonly text: string }): ReactNode {
  const characters = Array.from(text);
  return (
    <span
      className="room-tiles"
      translate="no"
      style={{ '--count': characters.length } as CSSProperties}
    >
      {characters.map((character, n) => (
        <span key={n} style={{ '--n': n } as CSSProperties}>
          {character}
        </span>
      ))}
    </span>
  );
}

/** The milliseconds to the room's deadline by the server's clock, read afresh every `stepMs`. */
export function useTimeLeft(stepMs: number): number | null {
  const { deadline } = useView();
  const offset = useStore(useRoom().visit.connection, ({ clockOffset }) => clockOffset);
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), stepMs);
    return () => clearInterval(timer);
  }, [stepMs]);
  return deadline === null ? null : Math.max(0, deadline - time - offset);
}

const HURRY_SECONDS = 10;

function Clock(): ReactNode {
  const { limitMs: roundMs, shared } = useView();
  const limitMs = shared?.beat?.ms ?? roundMs;
  const timeLeft = useTimeLeft(250);
  if (timeLeft === null || limitMs === null) return null;

  const left = Math.min(limitMs, timeLeft);
  const seconds = Math.ceil(left / 1000);
  return (
    <p
      className="room-countdown"
      role="timer"
      aria-label={t('secondsLeft', { count: seconds })}
      data-hurry={seconds <= (shared ? HURRY_SECONDS / 2 : HURRY_SECONDS) || undefined}
      style={{ '--left': left / limitMs } as CSSProperties}
    >
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </p>
  );
}

/** The time left in the round or the beat. With no deadline, no timer runs. */
export function Countdown(): ReactNode {
  return useView().deadline !== null && <Clock />;
}

export const bareAddress = (url: string): string => url.replace(/^https?:\/\/|\/$/g, '');

export function ConnectionStatus({ status }: { readonly status: string }): ReactNode {
  return (
    <p className="room-connection" data-connection={status}>
      {status === 'online' ? <Wifi size="1.15em" /> : <WifiOff size="1.15em" />}
      <span>{t('connection', { status })}</span>
    </p>
  );
}

/** The row that is on every screen of a room. In a game it stands in the frame's banner. */
export function RoomBar({
  isInGame = false,
  children,
}: {
  readonly isInGame?: boolean;
  readonly children?: ReactNode;
}): ReactNode {
  const { visit, openMenu } = useRoom();
  const view = useView();
  const status = useStore(visit.connection, (state) => state.status);
  const { url } = joinAddress(useStatus());
  const { number, total, shared } = view;
  const round = shared ? t('roundShort', { number, total }) : roundName(view);
  const invites = view.isHost && !isInGame && view.phase !== 'lobby' && view.pace !== 'own';
  return (
    <div className="room-bar">
      <p className="room-bar-title">
        {isInGame ? round : <bdi>{view.you?.name ?? view.title}</bdi>}
      </p>
      {isInGame && <Countdown />}
      {invites && (
        <p className="room-bar-invite" translate="no">
          <span>{bareAddress(url)}</span>
          <strong data-room-code={visit.code}>{visit.code}</strong>
        </p>
      )}
      {view.isHost && view.locked && (
        <Lock size="1.15em" role="img" aria-hidden={false} aria-label={t('isLocked')} />
      )}
      <ConnectionStatus status={status} />
      {children}
      <Button
        variant="quiet"
        shape="icon"
        aria-haspopup="dialog"
        aria-label={t('menu')}
        title={t('menu')}
        onClick={openMenu}
      >
        <Ellipsis size="1.4em" />
      </Button>
    </div>
  );
}

interface SceneProps {
  /** Also the scene's class, after `room-`. */
  readonly name: string;
  /** Said to a screen reader as the scene begins. */
  readonly spoken: string;
  readonly sound?: Parameters<typeof feedback>[1];
  readonly children: ReactNode;
}

/**
 * One of a room's screens between games. If nothing has the focus, the scene takes it. A button must
 * not, because a late key press meant for the round would activate it.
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
