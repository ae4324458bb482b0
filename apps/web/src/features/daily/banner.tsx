import { medalOf, type DailyView } from '@parlour/core/daily';
import type { ReactNode } from 'react';
import { formatDate, useToday } from '../../shell/dates.ts';
import type { Round } from '../../storage/round.ts';
import './banner.css';
import { MedalIcon } from './medal.tsx';
import { useProgress } from './progress.ts';
import type { DailyGame } from './set.ts';
import { medalTargets } from './target.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

interface BannerProps {
  readonly daily: DailyGame;
  readonly day: string;
  readonly round: Round;
  readonly view: DailyView;
  /** A sentence on the try that counts, if it was over before this page opened. */
  readonly earlier: string | undefined;
}

/** It reads every daily's result, so it is drawn only once the round is over. */
function Earned({ day, round, view }: BannerProps): ReactNode {
  const progress = useProgress(useToday());
  const streak = progress?.streakDays.has(day) ? progress.current : 0;
  const medal = medalOf(view, round.helped);
  return (
    <span className="daily-earned">
      {medal && <MedalIcon medal={medal} />}
      <b>{t('earned', { medal: medal ?? 'none' })}</b>
      {streak > 0 && <span className="soft">{t('streak', { days: streak })}</span>}
    </span>
  );
}

function noteOn({ daily, day, round, view }: BannerProps): string {
  // A box that an earlier release dealt is no puzzle, whatever its date.
  if ('foresight' in view && !view.foresight && !round.helped) return t('boxNote');
  return round.helped ? t('helpedTargets') : (medalTargets(view) ?? daily.note(day));
}

export function Banner(props: BannerProps): ReactNode {
  const { day, round, view, earlier } = props;
  const date = formatDate(day, 'short');
  const isLate = round.startedOn === day && !earlier;
  const pastTitle = isLate ? t('lateTitle', { date }) : t('archiveTitle', { date });
  return (
    <p className="daily-banner">
      <strong>{useToday() === day ? t('todayTitle', { date }) : pastTitle}</strong>
      {view.status !== 'playing' && !earlier ? (
        <Earned {...props} />
      ) : (
        <span className="soft">{earlier ?? noteOn(props)}</span>
      )}
    </p>
  );
}
