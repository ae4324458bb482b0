import { dailyNumber, FIRST_DAILY, isDate } from '@parlour/core/daily';
import { GameDialog } from '@parlour/games/kit';
import { Calendar, type CalendarDay } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { spellDate } from '../../shell/dates.ts';
import type { Progress } from '../../features/daily/progress.ts';
import { dailyGames } from '../../features/daily/set.ts';
import { DayList, ShareDay } from './day-list.tsx';
import type { Recaps } from '../../features/results/use-recaps.ts';
import { t } from './text.ts';

interface ArchiveProps {
  readonly today: string;
  readonly progress: Progress | undefined;
  readonly recaps: Recaps | undefined;
}

/** `?day=` names the open day, so that Back from one of its games returns to it. */
function askedDay(): string | null {
  const day = new URLSearchParams(location.search).get('day');
  return isDate(day) && day >= FIRST_DAILY ? day : null;
}

export function Archive({ today, progress, recaps }: ArchiveProps): ReactNode {
  const [asked, setAsked] = useState(askedDay);
  const [moved, setMoved] = useState(asked);
  const open = asked && asked <= today ? asked : null;
  const cursor = moved && moved <= today ? moved : today;

  function show(day: string | null): void {
    setAsked(day);
    history.replaceState(null, '', day ? `?day=${day}` : location.pathname);
  }

  function dayOf(day: string): CalendarDay {
    const dots = dailyGames.map(({ id, accent }) => (progress?.resultOf(id, day) ? accent : null));
    const done = dots.filter(Boolean).length;
    const marked = progress?.streakDays.has(day);
    const counts = { done, total: dots.length };
    const finished = marked ? t('streakDay', counts) : t('finishedDay', counts);
    return done > 0 ? { dots, marked, description: finished } : { description: t('notPlayed') };
  }

  return (
    <>
      <Calendar
        cursor={cursor}
        onCursorChange={setMoved}
        onPick={show}
        min={FIRST_DAILY}
        max={today}
        today={today}
        dayOf={dayOf}
        locale={t.locale}
        labels={{
          previous: t('previousMonth'),
          next: t('nextMonth'),
          day: (values) => t('calendarDay', values),
        }}
      />
      {open && (
        <GameDialog open title={spellDate(open)} onClose={() => show(null)}>
          <div className="stack">
            <p className="small-print">
              {open === today
                ? t('todaysSet', { number: `${dailyNumber(open)}` })
                : t('pastSet', { number: `${dailyNumber(open)}` })}
            </p>
            <DayList day={open} progress={progress} recaps={recaps} />
            <ShareDay day={open} progress={progress} recaps={recaps} />
          </div>
        </GameDialog>
      )}
    </>
  );
}
