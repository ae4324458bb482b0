import type { ReactNode } from 'react';
import { games, type GameEntry } from '../../catalog/games.ts';
import { backupLink } from '../../features/results/backup-link.tsx';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';
import './invitation.css';

const t = portalText('pages/stats');

const BAR_HEIGHTS = [22, 40, 64, 34];

/** Stands in for the statistics of one game, or of all, until there are some. */
export function Invitation({ entry }: { readonly entry?: GameEntry }): ReactNode {
  return (
    <section className="panel invitation" data-parlour-accent={entry?.accent}>
      <div className="invitation-bars">
        {BAR_HEIGHTS.map((height, n) => (
          <span key={height} data-parlour-accent={(entry ?? games[n])?.accent} style={{ height }} />
        ))}
      </div>
      <h2>{entry ? t('noRounds', { game: entry.name }) : t('noResults')}</h2>
      <p className="soft">{t('invitation')}</p>
      <div className="actions">
        <a className="pl-button" data-variant="primary" href={href(`${entry?.id ?? 'daily'}/`)}>
          {entry ? t('playGame', { game: entry.name }) : t('playDaily')}
        </a>
        {!entry && (
          <a className="pl-button" data-variant="secondary" href={href('')}>
            {t('chooseGame')}
          </a>
        )}
      </div>
      <p className="small-print">{t.rich('importNote', { link: backupLink })}</p>
    </section>
  );
}
