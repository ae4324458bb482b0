import type { SimonView } from '@parlour/core/simon';
import type { ReactNode } from 'react';
import { bestKey, records } from './records.ts';
import { capital, optionNames, playerName } from './wording.ts';

function Players({ view }: { readonly view: SimonView }): ReactNode {
  const current = view.winner ?? view.player;
  return (
    <ul className="simon-players" aria-label="Players">
      {Array.from({ length: view.players }, (_, player) => {
        const out = view.out.includes(player);
        return (
          <li key={player} aria-current={player === current} data-out={out || undefined}>
            <span role="img" aria-label={`${playerName(player)}${out ? ', out' : ''}`}>
              {player + 1}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Scoreboard({ view }: { readonly view: SimonView }): ReactNode {
  const best = records.use().bests[bestKey(view)] ?? 0;
  const notes = [...optionNames(view), ...(view.helped ? ['helped'] : [])];
  return (
    <div className="simon-score">
      <p className="simon-figure">
        Level <strong>{view.level}</strong>
      </p>
      <div className="simon-notes">
        {view.players > 1 && <Players view={view} />}
        {notes.length > 0 && <p>{capital(notes.join(', '))}</p>}
      </div>
      <p className="simon-figure">
        Best <strong>{best}</strong>
      </p>
    </div>
  );
}
