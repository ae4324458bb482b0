import {
  dailyNumber,
  dailyTwists,
  FIRST_DAILY,
  simonMedalsFor,
  type DailyGameId,
} from '@parlour/core/daily';
import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import '@parlour/ui/styles/calendar.css';
import { useState, type ReactNode } from 'react';
import { MedalIcon } from '../../features/daily/marks.tsx';
import { stateName, useProgress } from '../../features/daily/progress.ts';
import { dailyGames } from '../../features/daily/set.ts';
import { StreakSaver } from '../../features/daily/streak-saver.tsx';
import { KeptNote } from '../../features/results/kept-note.tsx';
import { FigureRow } from '../../features/results/panel.tsx';
import { useRecaps } from '../../features/results/recaps.ts';
import { formatDate, useToday } from '../../shell/dates.ts';
import { ErrorPage } from '../../shell/errors.tsx';
import { useHydrated } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { Archive } from './archive.tsx';
import './daily.css';
import { DayList } from './day-list.tsx';

const t = portalText('pages/daily');

const MEDALS = ['gold', 'silver', 'bronze'] as const;

type Rule = (medal: (typeof MEDALS)[number], day: string) => string;

const RULES: Readonly<Record<DailyGameId, Rule>> = {
  proverb: (medal) => t('proverbMedal', { medal }),
  word: (medal) => t('wordMedal', { medal }),
  'shut-the-box': (medal) => t('boxMedal', { medal }),
  simon: (medal, day) => t('simonMedal', { level: simonMedalsFor(dailyTwists(day).simon)[medal] }),
};

function MedalRules({ day }: { readonly day: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        aria-haspopup="dialog"
        disabled={!useHydrated()}
        onClick={() => setOpen(true)}
      >
        {t('medalRules')}
      </Button>
      <GameDialog open={open} title={t('medalRules')} onClose={() => setOpen(false)}>
        <div className="stack medal-rules">
          {dailyGames.map(({ id, name }) => (
            <div key={id}>
              <h3>{name}</h3>
              {MEDALS.map((medal) => (
                <p key={medal}>
                  <MedalIcon medal={medal} />
                  <span className="pl-visually-hidden">{`${stateName(medal)}: `}</span>
                  <span>{RULES[id](medal, day)}</span>
                </p>
              ))}
            </div>
          ))}
          <p className="small-print">{t('helpedMedal')}</p>
        </div>
      </GameDialog>
    </>
  );
}

function Daily(): ReactNode {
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
          <span>
            <KeptNote />
          </span>
        </p>
        <MedalRules day={today ?? FIRST_DAILY} />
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

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'daily',
  Content: Daily,
};
