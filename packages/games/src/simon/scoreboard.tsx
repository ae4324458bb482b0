import type { ReactNode } from 'react';
import { useHost, usePreference, useText } from '../kit/index.ts';
import { simonCatalogue } from './catalogue.ts';
import { listNotes } from './names/names.ts';
import { bestKey, recordsSpec } from './records.ts';
import { useView } from './use-view.ts';

const b = (figure: ReactNode): ReactNode => <strong>{figure}</strong>;

function Players(): ReactNode {
  const t = useText(simonCatalogue);
  const view = useView((whole) => whole);
  const current = view.winner ?? view.player;
  return (
    <ul className="simon-players" aria-label={t('players')}>
      {Array.from({ length: view.players }, (_, index) => {
        const out = view.out.includes(index);
        const player = index + 1;
        return (
          <li key={index} aria-current={index === current} data-out={out || undefined}>
            <span
              role="img"
              aria-label={out ? t('playerOut', { player }) : t('player', { player })}
            >
              {player}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Scoreboard(): ReactNode {
  const host = useHost();
  const t = host.text(simonCatalogue);
  const level = useView((view) => view.level);
  const shared = useView((view) => view.players > 1);
  const notes = useView((view) => listNotes({ ...view, players: 1 }, host));
  const best = usePreference(recordsSpec).bests[useView(bestKey)] ?? 0;
  return (
    <div className="simon-score">
      <p className="simon-figure">{t.rich('levelFigure', { level, b })}</p>
      <div className="simon-notes">
        {shared && <Players />}
        {notes && <p>{notes}</p>}
      </div>
      <p className="simon-figure">{t.rich('bestFigure', { level: best, b })}</p>
    </div>
  );
}
