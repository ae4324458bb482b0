import { dailyNumber, FIRST_DAILY } from '@parlour/core/daily';
import '@parlour/ui/styles/calendar.css';
import type { ReactNode } from 'react';
import { formatDate, useToday } from '../../shell/dates.ts';
import { useProgress } from '../../features/daily/progress.ts';
import { StreakSaver } from '../../features/daily/streak-saver.tsx';
import { backupLink } from '../../features/results/backup-link.tsx';
import { useRecaps } from '../../features/results/use-recaps.ts';
import { FigureRow } from '../../features/results/figure-row.tsx';
import { ErrorPage } from '../../shell/error-page.tsx';
import { Archive } from './archive.tsx';
import './daily.css';
import { DayList } from './day-list.tsx';
import { MedalRules } from './medal-rules.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/daily');

export function Daily(): ReactNode {
  const today = useToday();
  const progress = useProgress(today);
  const recaps = useRecaps();

  if (today && today < FIRST_DAILY) {
    const text = t('clockTooEarly', { first: formatDate(FIRST_DAILY), today: formatDate(today) });
    return <ErrorPage title={t('noPuzzles')} text={text} />;
  }

  const kept = today && progress?.streakDays.has(today);
  const nudge = progress?.current ? t('keepStreak') : t('startStreak');
  return (
    <div className="daily">
      <div className="daily-head">
        <h1>{t('heading')}</h1>
        <p className="soft">
          {today &&
            t('dateLine', { date: formatDate(today, 'weekday'), number: `${dailyNumber(today)}` })}
        </p>
      </div>
      <section className="panel daily-set" aria-label={t('puzzles')}>
        {progress?.saver && <StreakSaver round={progress.saver} />}
        <DayList day={today} progress={progress} recaps={recaps} />
      </section>
      <section className="panel daily-streak" aria-label={t('streak')}>
        <FigureRow
          figures={[
            { label: t('dayStreak'), value: progress?.current },
            { label: t('longestStreak'), value: progress?.longest },
            { label: t('daysPlayed'), value: progress?.streakDays.size },
          ]}
        />
        <p className="small-print">
          <span>{kept ? t('todayCounts') : nudge}</span>
          <span>{t.rich('backupNote', { link: backupLink })}</span>
        </p>
        <MedalRules />
      </section>
      <section className="panel daily-archive" aria-labelledby="archive">
        <div>
          <h2 id="archive">{t('archive')}</h2>
          <p className="small-print">{t('archiveNote')}</p>
        </div>
        <div className="daily-calendar">
          {today && <Archive today={today} progress={progress} recaps={recaps} />}
        </div>
        <p className="small-print">{t('calendarKey')}</p>
      </section>
    </div>
  );
}
