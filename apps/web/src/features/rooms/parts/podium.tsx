import { Celebration } from '@parlour/ui';
import '@parlour/ui/styles/celebration.css';
import { useState, type ReactNode } from 'react';
import { useView } from '../context.ts';
import { portalText } from '../../../shell/text.ts';
import { byPlace, describeWinners } from '../wording.ts';
import { Avatar, Name } from './players.tsx';
import './results.css';

const t = portalText('rooms');

/** The winner's name, the first three on their steps, and up to `rest` of those who follow. */
export function Podium({
  rest,
  children,
}: {
  readonly rest: number;
  readonly children?: ReactNode;
}): ReactNode {
  const live = useView();
  // The standings are frozen, so that players who leave stay on them. Only renaming shows.
  const [final] = useState(live);
  const nameOf = (id: number): string | undefined => live.players.find((p) => p.id === id)?.name;
  const view = {
    ...final,
    players: final.players.map((p) => ({ ...p, name: nameOf(p.id) ?? p.name })),
  };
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
      <h1>{describeWinners(view)}</h1>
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
