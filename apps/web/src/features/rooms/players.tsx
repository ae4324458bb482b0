import type { RoomPlayerView } from '@parlour/core/room';
import { Check, HandHelping, WifiOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { portalText } from '../../shell/text.ts';
import './players.css';
import { useRoom, useView } from './visit.ts';

const t = portalText('rooms');

const ACCENTS = ['red', 'yellow', 'blue', 'green'] as const;

export const accentOf = ({ id }: Pick<RoomPlayerView, 'id'>): string | undefined =>
  ACCENTS[id % ACCENTS.length];

/** A player's initial on their colour. The letter is drawn by CSS, so it is no part of the text. */
export function Avatar({
  player,
}: {
  readonly player: Pick<RoomPlayerView, 'id' | 'name'>;
}): ReactNode {
  const [initial = ''] = player.name;
  return (
    <span
      className="room-avatar"
      data-parlour-accent={accentOf(player)}
      data-initial={initial.toUpperCase()}
      aria-hidden="true"
    />
  );
}

export function Name({ player }: { readonly player: { readonly name: string } }): ReactNode {
  return (
    <bdi className="room-name" translate="no">
      {player.name}
    </bdi>
  );
}

/** Everyone that this device is told of, with how far each has got in a round being played. */
export function Players({ team }: { readonly team?: number }): ReactNode {
  const { players: listed, playerCount, phase } = useView();
  const players = listed.filter(({ left }) => !left);
  const away = useStore(useRoom().visit.connection, (state) => state.away);
  const isPlaying = phase === 'playing';
  const size = players.length <= 8 ? 'large' : players.length <= 36 ? 'medium' : 'small';
  if (players.length === 0) return null;
  return (
    <ul className="room-players" data-size={size} aria-label={t('players')}>
      {players
        .filter((player) => !team || player.team === team)
        .map((player) => (
          <li
            key={player.id}
            data-parlour-accent={accentOf(player)}
            data-finished={(isPlaying && player.finished) || undefined}
            style={isPlaying ? ({ '--progress': player.progress } as CSSProperties) : undefined}
          >
            <Avatar player={player} />
            <Name player={player} />
            {player.hand && (
              <HandHelping size="1em" role="img" aria-hidden={false} aria-label={t('hand')} />
            )}
            {away.includes(player.id) && (
              <WifiOff size="1em" role="img" aria-hidden={false} aria-label={t('isAway')} />
            )}
            {isPlaying && player.finished && (
              <Check
                size="1.1em"
                strokeWidth={3.5}
                role="img"
                aria-hidden={false}
                aria-label={t('isFinished')}
              />
            )}
          </li>
        ))}
      {playerCount > players.length && (
        <li className="room-more">{t('more', { count: playerCount - players.length })}</li>
      )}
    </ul>
  );
}
