import type { ReactNode } from 'react';
import { GameMark } from '../../features/daily/game-mark.tsx';
import { games } from '../../catalog/games.ts';
import type { Summary } from '../../storage/summary.ts';
import './game-picker.css';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/stats');

interface GamePickerProps {
  readonly results: readonly Summary[];
  readonly value: string;
  readonly onChange: (gameId: string) => void;
}

export function GamePicker({ results, value, onChange }: GamePickerProps): ReactNode {
  return (
    <div className="game-picker" role="radiogroup" aria-label={t('game')}>
      {games.map(({ id, name, accent }) => (
        <label key={id} data-parlour-accent={accent} data-checked={id === value || undefined}>
          <input type="radio" name="game" checked={id === value} onChange={() => onChange(id)} />
          <GameMark gameId={id} />
          <strong>{name}</strong>
          <span className="small-print">
            {` ${t('playedCount', { count: results.filter(({ game }) => game === id).length })}`}
          </span>
        </label>
      ))}
    </div>
  );
}
