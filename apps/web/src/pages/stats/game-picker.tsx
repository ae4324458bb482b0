import type { ReactNode } from 'react';
import { GameMark } from '../../features/daily/game-mark.tsx';
import { games } from '../../games/registry.ts';
import { formatNumber } from '../../catalog/statistics/figures.ts';
import type { Summary } from '../../storage/summary.ts';
import './game-picker.css';

interface GamePickerProps {
  readonly results: readonly Summary[];
  readonly value: string;
  readonly onChange: (gameId: string) => void;
}

export function GamePicker({ results, value, onChange }: GamePickerProps): ReactNode {
  return (
    <div className="game-picker" role="radiogroup" aria-label="Game">
      {games.map(({ id, name, accent }) => (
        <label key={id} data-parlour-accent={accent}>
          <input type="radio" name="game" checked={id === value} onChange={() => onChange(id)} />
          <GameMark gameId={id} />
          <strong>{name}</strong>
          <span className="small-print">
            {` ${formatNumber(results.filter(({ game }) => game === id).length)} played`}
          </span>
        </label>
      ))}
    </div>
  );
}
