import type { ReactNode } from 'react';
import { Countdown, Finale } from '../../features/daily/finale.tsx';
import { GameMark } from '../../features/daily/marks.tsx';
import {
  describeResult,
  gamesLeft,
  isBegun,
  stateName,
  stateOf,
  type Progress,
} from '../../features/daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { ShareDay, TableOffer } from '../../features/daily/share.tsx';
import type { Recaps } from '../../features/results/recaps.ts';
import { useToday } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/daily');

interface DayProps {
  /** `null` in the prerendered page. */
  readonly day: string | null;
  readonly progress: Progress | undefined;
  readonly recaps: Recaps | undefined;
}

function Row({ game, day, progress, recaps }: DayProps & { readonly game: DailyGame }): ReactNode {
  const result = day ? progress?.resultOf(game.id, day) : undefined;
  const state = stateOf(progress, game.id, day);
  const isOpen = progress?.open.some((round) => round.gameId === game.id && round.day === day);
  const action = isBegun(progress, game.id, day) ? 'resume' : result && !isOpen ? 'view' : 'play';
  const summary = [
    result?.medal && stateName(state),
    result && recaps && describeResult(recaps[game.id], result),
  ];
  return (
    <li data-parlour-accent={game.accent}>
      <GameMark gameId={game.id} state={state} />
      <div>
        <p className="day-name">{game.name}</p>
        <p className="small-print">
          {result ? summary.filter(Boolean).join(' · ') : game.note(day)}
        </p>
      </div>
      {day ? (
        <a
          href={dailyAddress(game.id, day)}
          aria-label={t('actionOnGame', { action, game: game.name })}
        >
          <span className="pl-button" data-variant={action === 'view' ? 'secondary' : 'primary'}>
            {t('action', { action })}
          </span>
        </a>
      ) : (
        <button type="button" className="pl-button" disabled>
          {t('action', { action: 'play' })}
        </button>
      )}
    </li>
  );
}

/** A day's four games, or its finale once they are all finished. */
export function DayList(props: DayProps): ReactNode {
  const { day, progress, recaps } = props;
  const isToday = useToday() === day;
  const loaded = day && progress && recaps ? { day, progress, recaps } : undefined;
  if (loaded && gamesLeft(loaded.progress, loaded.day).length === 0) return <Finale {...loaded} />;
  return (
    <>
      <ul className="day-list">
        {dailyGames.map((game) => (
          <Row key={game.id} game={game} {...props} />
        ))}
      </ul>
      <div className="day-foot">
        {loaded && <ShareDay {...loaded} />}
        {isToday && <Countdown />}
      </div>
      {(isToday || !day) && <TableOffer />}
    </>
  );
}
