import { load } from '@parlour/core';
import type { RoomPlayerView, RoomResult } from '@parlour/core/room';
import { LazyDialog, useLoaded, type Reviewer } from '@parlour/games/kit';
import { Celebration } from '@parlour/ui';
import '@parlour/ui/styles/celebration.css';
import { useId, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { findGame, type GameEntry } from '../../catalog/games.ts';
import { portalText } from '../../shell/text.ts';
import { describeTeamWinners } from './beat-wording.ts';
import { accentOf, Avatar, Name } from './players.tsx';
import './results.css';
import { Tiles } from './scene.tsx';
import { useRoom, useView } from './visit.ts';
import {
  byPlace,
  describeBest,
  describeScore,
  describeWinners,
  gameName,
  roundName,
} from './wording.ts';

const t = portalText('rooms');

/** Short enough for a row of tiles, and in a script whose letters stand apart. */
const FITS_TILES = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]{1,14}$/u;

/** Where the round's winner ended, in a game with no answer. */
export function BestPosition(): ReactNode {
  const { game, reveal } = useView();
  const best = reveal?.best;
  const loaded = useLoaded(best ? (findGame(game)?.loadReviewer ?? null) : null);
  return (
    best && (
      <div className="room-position">
        {typeof loaded === 'object' && <loaded.reviewer.Position view={best} />}
      </div>
    )
  );
}

/** The outcome of a round: its answer and meaning, or who played it best. */
export function Answer(): ReactNode {
  const view = useView();
  const { answer, meaning } = view.reveal ?? {};
  return (
    <div className="room-answer">
      <p className="room-kicker">{`${roundName(view)} · ${gameName(view.game)}`}</p>
      {answer ? (
        <h1
          dir="auto"
          translate="no"
          aria-label={answer}
          data-long={answer.length > 50 || undefined}
        >
          {FITS_TILES.test(answer) ? <Tiles text={answer} /> : answer}
        </h1>
      ) : (
        <h1>{describeBest(view)}</h1>
      )}
      {meaning && (
        <p className="room-meaning" dir="auto">
          {meaning}
        </p>
      )}
    </div>
  );
}

interface ReviewProps {
  readonly entry: GameEntry;
  readonly reviewer: Reviewer;
  readonly result: RoomResult;
}

function Review({ entry, reviewer, result }: ReviewProps): ReactNode {
  const game = useLoaded(entry.loadRules);
  const loaded = typeof game === 'object' ? load(game, result.save) : undefined;
  return loaded?.ok && <reviewer.Review playthrough={loaded.playthrough} />;
}

/** The player's result in the round, with its review once the round is revealed. */
export function OwnResult(): ReactNode {
  const { game, you, round } = useView();
  const result = useStore(useRoom().visit.connection, ({ results }) =>
    results.findLast((each) => each.round === round && each.player === you?.id),
  );
  const entry = findGame(game);
  const score = you?.play?.score ?? you?.result;
  if (!you || !score) return null;
  return (
    <div
      className="room-own"
      data-game={game}
      data-status={score.status === 'playing' ? undefined : score.status}
    >
      <strong>{t.number(score.points, { signDisplay: 'exceptZero' })}</strong>
      <p>
        {you.play && <span>{describeScore(game, score)}</span>}
        {!you.play && <span>{t('youEarned', { points: score.points })}</span>}
        {you.result && score.points > 0 && (
          <span className="soft">{t('placeInRound', { place: you.result.place })}</span>
        )}
      </p>
      {entry && you.play && result && result.status !== 'playing' && (
        <LazyDialog
          title={t('review')}
          button={{ children: t('review') }}
          load={entry.loadReviewer}
        >
          {({ reviewer }) => <Review entry={entry} reviewer={reviewer} result={result} />}
        </LazyDialog>
      )}
    </div>
  );
}

interface RankingProps {
  /** The places in the round just played, or the standings. */
  readonly of: 'round' | 'game';
  readonly rows: number;
}

/** The first few places, and always the viewer's own. */
export function Ranking({ of, rows }: RankingProps): ReactNode {
  const { players, you, game } = useView();
  const heading = useId();
  const placeOf = (player: RoomPlayerView): number | null | undefined =>
    of === 'round' ? player.result?.place : player.place;
  const pointsOf = (player: RoomPlayerView): number =>
    of === 'round' ? (player.result?.points ?? 0) : player.points;
  const leaders = byPlace(players, placeOf).slice(0, rows);
  const isLeftOut = you && placeOf(you) && !leaders.some(({ id }) => id === you.id);
  const most = Math.max(1, ...leaders.map(pointsOf));
  if (leaders.length === 0) return null;

  return (
    <section className="room-ranking" aria-labelledby={heading}>
      <h2 id={heading}>{of === 'round' ? t('thisRound') : t('standings')}</h2>
      <ol>
        {[...leaders, ...(isLeftOut ? [you] : [])].map((player, n) => (
          <li
            key={player.id}
            data-parlour-accent={accentOf(player)}
            aria-current={player.id === you?.id || undefined}
            style={{ '--n': n, '--share': pointsOf(player) / most } as CSSProperties}
          >
            <span className="room-place">{pointsOf(player) > 0 ? placeOf(player) : '–'}</span>
            <Avatar player={player} />
            <Name player={player} />
            {of === 'round' && player.result && (
              <span className="room-figure">
                {t.list(
                  [
                    describeScore(game, player.result),
                    ...(player.result.helped ? [t('withHint')] : []),
                  ],
                  'plain',
                )}
              </span>
            )}
            <strong>
              {t.number(pointsOf(player), { signDisplay: of === 'round' ? 'exceptZero' : 'auto' })}
            </strong>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The winner's name, the first three on their steps, and up to `rest` of those who follow. */
export function Podium({
  rest,
  children,
}: {
  readonly rest: number;
  readonly children?: ReactNode;
}): ReactNode {
  const view = useView();
  const everyone = byPlace(view.players);
  const ranked = everyone.filter(({ points }) => points > 0);
  const [first, second] = ranked;
  const wasClose = first && first.points === second?.points && first.place !== second.place;
  const others = everyone.slice(Math.min(3, ranked.length)).slice(0, rest);
  const celebrates = view.isHost
    ? first !== undefined
    : (view.you?.place ?? 9) <= 3 && view.you?.points !== 0;
  return (
    <>
      <h1>{(view.shared && describeTeamWinners(view.shared.teams)) ?? describeWinners(view)}</h1>
      {wasClose && <p className="soft">{t('speedDecided')}</p>}
      {children}
      {ranked.length > 0 && (
        <ol className="room-podium" aria-label={t('podium')}>
          {ranked.slice(0, 3).map((player) => (
            <li key={player.id} data-place={player.place}>
              <Avatar player={player} />
              <Name player={player} />
              <span className="room-step">
                <strong>{player.place}</strong>
                <span>{t('points', { points: player.points })}</span>
              </span>
            </li>
          ))}
        </ol>
      )}
      {others.length > 0 && (
        <ol className="room-others" aria-label={t('standings')}>
          {others.map((player) => (
            <li key={player.id}>
              <span className="room-place">{player.points > 0 ? player.place : '–'}</span>
              <Name player={player} />
              <strong>{t.number(player.points)}</strong>
            </li>
          ))}
        </ol>
      )}
      {celebrates && <Celebration />}
    </>
  );
}
