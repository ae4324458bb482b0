import type { ReactNode } from 'react';
import type { GameEntry } from '../../games/entry.ts';
import { games } from '../../games/registry.ts';
import { href } from '../../platform/address.ts';
import './invitation.css';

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
      <h2>{entry ? `No ${entry.name} rounds yet` : 'Nothing on the scoreboard yet'}</h2>
      <p className="soft">Finish a round, and your bests, charts and history will gather here.</p>
      <div className="actions">
        <a className="pl-button" data-variant="primary" href={href(`${entry?.id ?? 'daily'}/`)}>
          {`Play ${entry?.name ?? 'today’s four'}`}
        </a>
        {!entry && (
          <a className="pl-button" data-variant="secondary" href={href('')}>
            Choose a game
          </a>
        )}
      </div>
      <p className="small-print">
        Played on another device? <a href={href('settings/#backup')}>Import a backup</a>.
      </p>
    </section>
  );
}
