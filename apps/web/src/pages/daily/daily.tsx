import { dailyNumber, FIRST_DAILY } from '@parlour/core/daily';
import '@parlour/ui/styles/calendar.css';
import '@parlour/ui/styles/dialog.css';
import { useSyncExternalStore, type ReactNode } from 'react';
import { spellDate, useToday } from '../../shell/dates.ts';
import { useProgress } from '../../features/daily/progress.ts';
import { href } from '../../platform/address.ts';
import { minutesToMidnight, watchClock } from '../../platform/calendar.ts';
import { FigureRow } from '../../features/results/figure-row.tsx';
import { ErrorPage } from '../../shell/error-page.tsx';
import { Archive } from './archive.tsx';
import './daily.css';
import { DayList, ShareDay } from './day-list.tsx';

function Countdown(): ReactNode {
  const minutes = useSyncExternalStore(watchClock, minutesToMidnight, () => 0);
  const left = `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
  return (
    <p className="daily-countdown" role="timer">
      <span className="small-print">Next four in </span>
      <strong>{minutes > 0 ? left : '–'}</strong>
    </p>
  );
}

export function Daily(): ReactNode {
  const today = useToday();
  const progress = useProgress(today);

  if (today && today < FIRST_DAILY) {
    const text = `The daily puzzles begin on ${spellDate(FIRST_DAILY)}, but this device’s clock says ${spellDate(today)}. Is its date right?`;
    return <ErrorPage title="No puzzles yet" text={text} />;
  }

  const kept = today && progress?.streakDays.has(today);
  const nudge = `Finish any one to ${progress?.current ? 'keep your' : 'start a'} streak.`;
  return (
    <div className="daily">
      <div className="daily-head">
        <h1>Today’s four</h1>
        <p className="soft">
          {today && `${spellDate(today, 'weekday')} · No. ${dailyNumber(today)}`}
        </p>
      </div>
      <section className="panel daily-set" aria-label="Today’s puzzles">
        <DayList day={today} progress={progress} />
        <div className="daily-foot">
          <Countdown />
          <ShareDay day={today} progress={progress} streak={progress?.current ?? 0} />
        </div>
      </section>
      <section className="panel daily-streak" aria-label="Streak">
        <FigureRow
          figures={[
            { label: 'Day streak', value: progress?.current },
            { label: 'Longest streak', value: progress?.longest },
            { label: 'Days played', value: progress?.streakDays.size },
          ]}
        />
        <p className="small-print">
          <span>{kept ? 'Today counts. See you tomorrow!' : nudge}</span>
          <span>
            Kept in this browser. <a href={href('settings/#backup')}>Back it up</a>.
          </span>
        </p>
      </section>
      <section className="panel daily-archive" aria-labelledby="archive">
        <div>
          <h2 id="archive">Archive</h2>
          <p className="small-print">Play any day you missed.</p>
        </div>
        <div className="daily-calendar">
          {today && <Archive today={today} progress={progress} />}
        </div>
        <p className="small-print">
          A dot for each game finished, and a tile for each day that counted towards a streak.
        </p>
      </section>
    </div>
  );
}
