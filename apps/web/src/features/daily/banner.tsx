import type { ReactNode } from 'react';
import { spellDate, useToday } from '../../shell/dates.ts';
import { useProgress } from './progress.ts';
import { dailyAddress, type DailyGame } from './set.ts';
import { href } from '../../platform/address.ts';
import type { Summary } from '../../storage/summary.ts';
import './banner.css';

export interface Setting {
  readonly daily: DailyGame;
  readonly day: string;
  /** The try that counts, if it was over before this page opened. */
  readonly earlier: Summary | undefined;
  /** The next of the day's games that is still to be finished. */
  readonly following: DailyGame | undefined;
}

/** It reads every daily's result, so it is drawn only once the round is over. */
function StreakNote({ daily, day }: Setting): ReactNode {
  const progress = useProgress(useToday());
  const streak = progress?.streakDays.has(day) ? progress.current : 0;
  return <span className="soft">{streak > 0 ? `${streak}-day streak` : daily.note}</span>;
}

export function Banner({ over, ...setting }: Setting & { readonly over: boolean }): ReactNode {
  const { daily, day, earlier } = setting;
  const title = useToday() === day ? 'Today’s four' : 'From the archive';
  const counts = `Your first try counts: ${earlier?.outcome.toLowerCase()}.`;
  return (
    <p className="daily-banner">
      <strong>{`${title} · ${spellDate(day, 'short')}`}</strong>
      {over && !earlier ? (
        <StreakNote {...setting} />
      ) : (
        <span className="soft">{earlier ? counts : daily.note}</span>
      )}
    </p>
  );
}

export function Ending({ day, following }: Setting): ReactNode {
  const isToday = useToday() === day;
  return (
    <>
      {following && (
        <a className="pl-button" data-variant="primary" href={dailyAddress(following.id, day)}>
          {`Next: ${following.short}`}
        </a>
      )}
      <a
        className="pl-button"
        data-variant={following ? 'secondary' : 'primary'}
        href={href(isToday ? 'daily/' : `daily/?day=${day}`)}
      >
        {isToday ? 'Today’s four' : 'Archive'}
      </a>
    </>
  );
}
