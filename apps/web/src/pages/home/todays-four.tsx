import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useToday } from '../../shell/dates.ts';
import { GameMark } from '../../features/daily/game-mark.tsx';
import { useProgress, useUnderWay } from '../../features/daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { href } from '../../platform/address.ts';
import './todays-four.css';
import { t } from './text.ts';

interface ChipProps {
  readonly game: DailyGame;
  readonly today: string | null;
  readonly done: boolean;
}

function Chip({ game, today, done }: ChipProps): ReactNode {
  const underWay = useUnderWay(game.id, today);
  const state = done ? 'finished' : underWay ? 'begun' : 'new';
  return (
    <li data-parlour-accent={game.accent}>
      <a
        href={today ? dailyAddress(game.id, today) : href('daily/')}
        aria-label={t('todaysGame', { game: game.short, state })}
      >
        <GameMark gameId={game.id} done={done} />
        <span>{game.short}</span>
      </a>
    </li>
  );
}

export function TodaysFour(): ReactNode {
  const today = useToday();
  const progress = useProgress(today);
  const streak = progress?.current ?? 0;
  return (
    <section className="today" aria-labelledby="today-title">
      <div className="today-head">
        <h2 id="today-title">
          <a href={href('daily/')}>
            {t('todaysFour')}
            <ChevronRight size={18} />
          </a>
        </h2>
        <p className="soft">{streak > 0 ? t('streak', { days: streak }) : t('everyDay')}</p>
      </div>
      <ul>
        {dailyGames.map((game) => (
          <Chip
            key={game.id}
            game={game}
            today={today}
            done={Boolean(today && progress?.resultOf(game.id, today))}
          />
        ))}
      </ul>
    </section>
  );
}
