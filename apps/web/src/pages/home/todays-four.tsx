import { useLoaded } from '@parlour/games/kit';
import { ChevronRight } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { GameMark } from '../../features/daily/marks.tsx';
import {
  gamesLeft,
  isBegun,
  stateName,
  stateOf,
  useProgress,
  type Progress,
} from '../../features/daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { StreakSaver } from '../../features/daily/streak-saver.tsx';
import { href } from '../../platform/address.ts';
import { readText, watchStorage } from '../../platform/storage.ts';
import { useToday } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import { usesKey } from '../../storage/keys.ts';
import './todays-four.css';

const t = portalText('pages/home');

interface TodayProps {
  /** `null` in the prerendered page. */
  readonly today: string | null;
  readonly progress: Progress | undefined;
}

function Chip({ game, today, progress }: TodayProps & { readonly game: DailyGame }): ReactNode {
  const state = stateOf(progress, game.id, today);
  return (
    <li data-parlour-accent={game.accent}>
      <a
        href={today ? dailyAddress(game.id, today) : href('daily/')}
        aria-label={t('todaysGame', { game: game.short, state })}
      >
        <GameMark gameId={game.id} state={state} />
        <span>
          {game.short}
          {state !== 'new' && <small>{` ${stateName(state)}`}</small>}
        </span>
      </a>
    </li>
  );
}

/** Leads to the round under way, else the first not played, else the day's card. */
function NextLink({ today, progress }: TodayProps): ReactNode {
  const left = today && progress ? gamesLeft(progress, today) : dailyGames;
  const begun = left.find(({ id }) => isBegun(progress, id, today));
  const next = begun ?? left[0];
  const step = !next ? 'card' : begun || left.length < dailyGames.length ? 'continue' : 'start';
  return (
    <a
      className="pl-button today-next"
      data-variant="primary"
      href={today && progress && next ? dailyAddress(next.id, today) : href('daily/')}
    >
      {t('nextStep', { step })}
    </a>
  );
}

function statusLine({ today, progress }: TodayProps): string {
  const done = today && progress ? dailyGames.length - gamesLeft(progress, today).length : 0;
  const parts = [
    done > 0 && t('doneCount', { done, total: dailyGames.length }),
    progress?.current && t('streak', { days: progress.current }),
  ];
  return parts.filter(Boolean).join(' · ') || t('everyDay');
}

const loadNews = (): Promise<typeof import('../../features/table/news.tsx')> =>
  import('../../features/table/news.tsx');

const hasHadTable = (): boolean => readText(usesKey('table')) !== null;

/** What is new at the player's table. Someone who has never had one downloads none of it. */
function TableLine(): ReactNode {
  const isWanted = useSyncExternalStore(watchStorage, hasHadTable, () => false);
  const news = useLoaded(isWanted ? loadNews : null);
  return typeof news === 'object' && <news.TableNews />;
}

export function TodaysFour(): ReactNode {
  const today = useToday();
  const props = { today, progress: useProgress(today) };
  return (
    <section className="today" aria-labelledby="today-title">
      <div className="today-head">
        <h2 id="today-title">
          <a href={href('daily/')}>
            {t('todaysFour')}
            <ChevronRight size={18} />
          </a>
        </h2>
        <p className="soft">{statusLine(props)}</p>
      </div>
      <NextLink {...props} />
      <ul>
        {dailyGames.map((game) => (
          <Chip key={game.id} game={game} {...props} />
        ))}
      </ul>
      <TableLine />
      {props.progress?.saver && <StreakSaver round={props.progress.saver} />}
    </section>
  );
}
