import type { ReactNode } from 'react';
import { formatDate } from '../../shell/dates.ts';
import type { OpenDaily } from './progress.ts';
import { dailyAddress, dailyGames } from './set.ts';
import './streak-saver.css';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily/results');

/** Leads the player to a round that was begun before midnight and still counts for its day. */
export function StreakSaver({ round }: { readonly round: OpenDaily }): ReactNode {
  const game = dailyGames.find(({ id }) => id === round.gameId);
  if (!game) return null;
  return (
    <p className="streak-saver" data-parlour-accent={game.accent}>
      <span>{t('saverText', { game: game.name, date: formatDate(round.day, 'weekday') })}</span>
      <a className="pl-button" data-variant="primary" href={dailyAddress(game.id, round.day)}>
        {t('saverAction')}
      </a>
    </p>
  );
}
