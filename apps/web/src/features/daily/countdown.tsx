import { useSyncExternalStore, type ReactNode } from 'react';
import { minutesToMidnight, watchClock } from '../../platform/calendar.ts';
import { t } from './text.ts';

export function Countdown(): ReactNode {
  const left = useSyncExternalStore(watchClock, minutesToMidnight, () => 0);
  return (
    <p className="small-print daily-countdown" role="timer">
      {left > 0 && t('nextFour', { hours: Math.floor(left / 60), minutes: left % 60 })}
    </p>
  );
}
