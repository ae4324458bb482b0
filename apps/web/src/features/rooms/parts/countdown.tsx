import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { now } from '../../../platform/clock.ts';
import { useRoom, useView } from '../context.ts';
import { portalText } from '../../../shell/text.ts';

const t = portalText('rooms');

const HURRY_SECONDS = 10;

/** The time left in the round, by the server's clock. */
export function Countdown(): ReactNode {
  const { deadline, limitMs } = useView();
  const offset = useStore(useRoom().visit.connection, ({ clockOffset }) => clockOffset);
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), 250);
    return () => clearInterval(timer);
  }, []);
  if (deadline === null || limitMs === null) return null;

  const left = Math.min(limitMs, Math.max(0, deadline - time - offset));
  const seconds = Math.ceil(left / 1000);
  return (
    <p
      className="room-countdown"
      role="timer"
      aria-label={t('secondsLeft', { count: seconds })}
      data-hurry={seconds <= HURRY_SECONDS || undefined}
      style={{ '--left': left / limitMs } as CSSProperties}
    >
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </p>
  );
}
