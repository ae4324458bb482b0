import { dailyNumber, FIRST_DAILY, isDate } from '@parlour/core/daily';
import { Calendar, Dialog, type CalendarDay } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { spellDate } from '../../shell/dates.ts';
import type { Progress } from '../../features/daily/progress.ts';
import { dailyGames } from '../../features/daily/set.ts';
import { DayList, ShareDay } from './day-list.tsx';

interface ArchiveProps {
  readonly today: string;
  readonly progress: Progress | undefined;
}

/** `?day=` names the open day, so that Back from one of its games returns to it. */
function askedDay(): string | null {
  const day = new URLSearchParams(location.search).get('day');
  return isDate(day) && day >= FIRST_DAILY ? day : null;
}

export function Archive({ today, progress }: ArchiveProps): ReactNode {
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
    const finished = `${done} of ${dots.length} finished${marked ? ', streak day' : ''}`;
    return done > 0 ? { dots, marked, description: finished } : { description: 'not played' };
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
      />
      {open && (
        <Dialog open title={spellDate(open)} onClose={() => show(null)}>
          <div className="stack">
            <p className="small-print">
              {`No. ${dailyNumber(open)}. ${open === today ? 'Today’s set.' : 'Catching up does not change your streak.'}`}
            </p>
            <DayList day={open} progress={progress} />
            <ShareDay day={open} progress={progress} />
          </div>
        </Dialog>
      )}
    </>
  );
}
