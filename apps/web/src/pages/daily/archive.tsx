import { dailyNumber, FIRST_DAILY, isDate } from '@parlour/core/daily';
import { GameDialog } from '@parlour/games/kit';
import { Calendar, type CalendarDay } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import type { OpenDaily, Progress } from '../../features/daily/progress.ts';
import { dailyGames } from '../../features/daily/set.ts';
import type { Recaps } from '../../features/results/recaps.ts';
import { formatDate } from '../../shell/dates.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { DayList } from './day-list.tsx';

const t = portalText('pages/daily');

interface ArchiveProps {
  readonly today: string;
  readonly progress: Progress | undefined;
  readonly recaps: Recaps | undefined;
}

/** `?day=` names the open day, so that Back closes it, and returns to it from one of its games. */
const show = (day: string | null): void => setSearchParam('day', day, day ? 'push' : 'replace');

export function Archive({ today, progress, recaps }: ArchiveProps): ReactNode {
  const asked = useSearchParam('day');
  const open = isDate(asked) && asked >= FIRST_DAILY && asked <= today ? asked : null;
  const [moved, setMoved] = useState(open);
  const cursor = moved && moved <= today ? moved : today;

  const begunOn = (day: string): OpenDaily[] =>
    progress?.open.filter((round) => round.day === day) ?? [];

  function noteOn(day: string): string {
    const number = `${dailyNumber(day)}`;
    if (day === today) return t('todaysSet', { number });
    if (progress?.streakDays.has(day)) return t('countedSet', { number });
    const stillCount = dailyGames.filter(({ id }) =>
      begunOn(day).some(({ gameId, onItsDay }) => gameId === id && onItsDay),
    );
    return stillCount.length > 0
      ? t('begunSet', {
          number,
          games: t.list(
            stillCount.map(({ name }) => name),
            'or',
          ),
        })
      : t('pastSet', { number });
  }

  function dayOf(day: string): CalendarDay {
    const dots = dailyGames.map(({ id, accent }) => (progress?.resultOf(id, day) ? accent : null));
    const done = dots.filter(Boolean).length;
    const marked = progress?.streakDays.has(day);
    const counts = { done, total: dots.length };
    const finished = marked ? t('streakDay', counts) : t('finishedDay', counts);
    if (done > 0) return { dots, marked, description: finished };
    const begun = begunOn(day).some(
      ({ underWay, onItsDay }) => underWay || (onItsDay && day < today),
    );
    return begun ? { dots, description: t('begunDay') } : { description: t('notPlayed') };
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
        <GameDialog open title={formatDate(open)} onClose={() => show(null)}>
          <div className="stack">
            <p className="small-print">{noteOn(open)}</p>
            <DayList day={open} progress={progress} recaps={recaps} />
          </div>
        </GameDialog>
      )}
    </>
  );
}
