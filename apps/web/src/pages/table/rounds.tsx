import { load } from '@parlour/core';
import type { MemberView } from '@parlour/core/table';
import { GameDialog, NotLoaded, useLoaded } from '@parlour/games/kit';
import { useCallback, useState, type ReactNode } from 'react';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { describeOutcome } from '../../features/results/recaps.ts';
import { ask, hasFailed } from '../../features/table/requests.ts';
import { asMember, type Seat } from '../../features/table/store.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { problemText } from './wording.ts';

const t = portalText('pages/table');

/** `?round=` names the open round by its member and game, so that Back closes it. */
export const showRound = (round: string | null): void =>
  setSearchParam('round', round, round ? 'push' : 'replace');

interface RoundsProps {
  readonly seat: Seat;
  readonly day: string;
  readonly game: DailyGame;
  readonly member: number;
  /** `undefined` for the viewer's own round. */
  readonly name: string | undefined;
}

function Rounds({ seat: stored, day, game, member, name }: RoundsProps): ReactNode {
  // Each read of the database gives a new object for the same seat.
  const [seat] = useState(stored);
  const loaded = useLoaded(
    useCallback(
      () =>
        Promise.all([
          ask(seat, { query: { day, round: { member, game: game.id } } }),
          game.loadRecap(),
          game.loadReviewer(),
          import('../../features/challenge/replay.tsx'),
        ]),
      [seat, day, game, member],
    ),
  );
  if (!loaded) return <p className="soft">{t('loading')}</p>;
  if (loaded === 'failed') return <NotLoaded />;
  const [answer, { recap }, { reviewer }, { Replay }] = loaded;
  if (hasFailed(answer)) return <p role="alert">{problemText(answer)}</p>;

  const { theirs, yours } = asMember(answer.view)?.rounds ?? {};
  const sides = [...(name ? [{ name, save: theirs }] : []), { name: t('you'), save: yours }];
  const rounds = sides.flatMap((side) => {
    const round = load(recap.game, side.save);
    if (!round.ok) return [];
    const heading = (
      <h3>
        <bdi>{side.name}</bdi>
        <small>{` ${describeOutcome(recap, recap.outcome(round.playthrough))}`}</small>
      </h3>
    );
    return { playthrough: round.playthrough, heading };
  });
  if (rounds.length === 0) return <p>{t('noMoves')}</p>;
  return (
    <div className="stack" data-parlour-accent={game.accent}>
      <Replay recap={recap} reviewer={reviewer} rounds={rounds} />
    </div>
  );
}

/** Another member's round, move by move beside the viewer's own. */
export function RoundDialog({
  seat,
  view,
}: {
  readonly seat: Seat;
  readonly view: MemberView;
}): ReactNode {
  const asked = useSearchParam('round');
  const [member, gameId] = asked?.split('.') ?? [];
  const row = view.rows.find(({ id }) => `${id}` === member);
  const column = dailyGames.findIndex(({ id }) => id === gameId);
  const [game, cell] = [dailyGames[column], row?.cells[column]];
  if (!row || !game || !cell) return null;

  const name = row.id === view.you ? undefined : row.name;
  const isHeld = cell.round === 'held';
  const play = (
    <a className="pl-button" data-variant="primary" href={dailyAddress(game.id, view.day)}>
      {t('play', { game: game.name })}
    </a>
  );
  return (
    <GameDialog
      open
      className={name && !isHeld ? 'table-rounds' : undefined}
      title={game.name}
      actions={isHeld && play}
      onClose={() => showRound(null)}
    >
      {isHeld ? (
        <p>{t('heldBack', { name: row.name })}</p>
      ) : (
        <Rounds
          key={`${asked} ${view.day}`}
          seat={seat}
          day={view.day}
          game={game}
          member={row.id}
          name={name}
        />
      )}
    </GameDialog>
  );
}
