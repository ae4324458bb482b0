import type { ReactNode } from 'react';
import { spellDate, useToday } from '../../shell/dates.ts';
import { useProgress } from './progress.ts';
import { dailyAddress, type DailyGame } from './set.ts';
import { href } from '../../platform/address.ts';
import './banner.css';
import { t } from './text.ts';

export interface DailyRound {
  readonly daily: DailyGame;
  readonly day: string;
  /** A sentence on the try that counts, if it was over before this page opened. */
  readonly earlier: string | undefined;
  /** The next of the day's games that is still to be finished. */
  readonly following: DailyGame | undefined;
}

/** It reads every daily's result, so it is drawn only once the round is over. */
function StreakNote({ daily, day }: DailyRound): ReactNode {
  const progress = useProgress(useToday());
  const streak = progress?.streakDays.has(day) ? progress.current : 0;
  return <span className="soft">{streak > 0 ? t('streak', { days: streak }) : daily.note}</span>;
}

export function Banner({ over, ...round }: DailyRound & { readonly over: boolean }): ReactNode {
  const { daily, day, earlier } = round;
  const date = spellDate(day, 'short');
  const title = useToday() === day ? t('todayTitle', { date }) : t('archiveTitle', { date });
  return (
    <p className="daily-banner">
      <strong>{title}</strong>
      {over && !earlier ? (
        <StreakNote {...round} />
      ) : (
        <span className="soft">{earlier ?? daily.note}</span>
      )}
    </p>
  );
}

export function NextAction({ day, following }: DailyRound): ReactNode {
  const isToday = useToday() === day;
  return (
    <>
      {following && (
        <a className="pl-button" data-variant="primary" href={dailyAddress(following.id, day)}>
          {t('next', { game: following.short })}
        </a>
      )}
      <a
        className="pl-button"
        data-variant={following ? 'secondary' : 'primary'}
        href={href(isToday ? 'daily/' : `daily/?day=${day}`)}
      >
        {isToday ? t('todaysFour') : t('archive')}
      </a>
    </>
  );
}
