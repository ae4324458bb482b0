import { useSyncExternalStore, type ReactNode } from 'react';
import { minutesToMidnight, watchClock } from '../../platform/calendar.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

export function Countdown(): ReactNode {
  const left = useSyncExternalStore(watchClock, minutesToMidnight, () => 0);
  return (
    <p className="small-print daily-countdown" role="timer">
      {left > 0 && t('nextFour', { hours: Math.floor(left / 60), minutes: left % 60 })}
    </p>
  );
}
