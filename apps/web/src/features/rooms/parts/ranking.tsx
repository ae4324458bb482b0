import type { RoomPlayerView } from '@parlour/core/room';
import { useId, type CSSProperties, type ReactNode } from 'react';
import { useView } from '../context.ts';
import { portalText } from '../../../shell/text.ts';
import { byPlace, describeScore } from '../wording.ts';
import { accentOf, Avatar, Name } from './players.tsx';
import './results.css';

const t = portalText('rooms');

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
