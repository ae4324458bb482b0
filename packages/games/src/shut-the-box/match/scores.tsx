import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Bot, Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import './scores.css';

interface ScoresProps {
  readonly view: ShutTheBoxMatchView;
}

/** Everyone's total in one row, with a mark on whoever is playing or has won. */
export function Standings({ view: { players, winners, seat } }: ScoresProps): ReactNode {
  const t = useText(catalogue('shut-the-box/match'));
  const isLong = players.some(({ total }) => total > 9999);
  return (
    <ol
      className="box-standings"
      data-long={isLong ? players.length : undefined}
      aria-label={t('totals')}
    >
      {players.map(({ name, computer, total }, index) => (
        <li
          key={name}
          aria-current={(winners.length === 0 && index === seat) || undefined}
          data-winner={winners.includes(index) || undefined}
        >
          <span translate="no">{name}</span>
          <b>
            {computer && <Bot size={15} role="img" aria-label={t('computerMark')} />}
            <span>{total}</span>
            {winners.includes(index) && <Crown size={15} role="img" aria-label={t('winnerMark')} />}
          </b>
        </li>
      ))}
    </ol>
  );
}

/** The score sheet with a line for each score, as scores read as digits would not fit side by side. */
function TallScoreSheet({ view: { players } }: ScoresProps): ReactNode {
  const t = useText(catalogue('shut-the-box/match'));
  return (
    <table className="box-score-sheet" data-tall>
      {players.map(({ name, scores, total }) => (
        <tbody key={name}>
          <tr>
            <th scope="rowgroup" translate="no">
              {name}
            </th>
            <td>{total}</td>
          </tr>
          {scores.map((score, round) => (
            <tr key={round}>
              <th scope="row">{t('roundNumber', { round: round + 1 })}</th>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

export function ScoreSheet({ view }: ScoresProps): ReactNode {
  const t = useText(catalogue('shut-the-box/match'));
  const { players, rounds, box } = view;
  if (box.scoring === 'digital') return <TallScoreSheet view={view} />;
  const numbers = Array.from({ length: rounds }, (_, round) => round + 1);
  return (
    <table className="box-score-sheet">
      <thead>
        <tr>
          <th scope="col">{t('round')}</th>
          {numbers.map((round) => (
            <th key={round} scope="col">
              {round}
            </th>
          ))}
          <th scope="col">{t('total')}</th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ name, scores, total }) => (
          <tr key={name}>
            <th scope="row" translate="no">
              {name}
            </th>
            {numbers.map((round) => (
              <td key={round}>{scores[round - 1] ?? '–'}</td>
            ))}
            <td>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
