import { streakOf } from '@parlour/core/daily';
import '@parlour/ui/styles/bar-chart.css';
import '@parlour/ui/styles/trend-chart.css';
import { useMemo, type ReactNode } from 'react';
import { findGame, games } from '../../catalog/games.ts';
import { GameMark } from '../../features/daily/marks.tsx';
import { dailyResultsOf } from '../../features/daily/progress.ts';
import '../../features/results/panel.css';
import { KeptNote } from '../../features/results/kept-note.tsx';
import { readAllResults, useResults } from '../../features/results/read.ts';
import { useToday } from '../../shell/dates.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { counted, type Summary } from '../../storage/summary.ts';
import { GameStats, Invitation } from './game-stats.tsx';
import './stats.css';

const t = portalText('pages/stats');

interface GamePickerProps {
  readonly results: readonly Summary[];
  readonly value: string;
  readonly onChange: (gameId: string) => void;
}

function GamePicker({ results, value, onChange }: GamePickerProps): ReactNode {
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

function overview(results: readonly Summary[], rounds: number, today: string): string {
  const { current } = streakOf(dailyResultsOf(results.filter(({ day }) => day)).streakDays, today);
  return current > 0
    ? t('overviewWithStreak', { rounds, days: current })
    : t('overview', { rounds });
}

function chooseGame(id: string): void {
  setSearchParam('mode', null);
  setSearchParam('game', id);
}

function Stats(): ReactNode {
  const today = useToday();
  const stored = useResults(readAllResults);
  const results = useMemo(() => stored && counted(stored), [stored]);
  const chosenId = useSearchParam('game');
  const entry = findGame(chosenId ?? '') ?? findGame(results?.at(-1)?.game ?? '') ?? games[0];
  const own = useMemo(() => results?.filter(({ game }) => game === entry?.id), [results, entry]);

  return (
    <div className="stats" aria-busy={!results}>
      <div className="stats-head">
        <h1>{t('heading')}</h1>
        <p className="soft">
          {stored && today && results?.length ? overview(stored, results.length, today) : ''}
        </p>
      </div>
      {results?.length === 0 && <Invitation />}
      {results && results.length > 0 && entry && own && (
        <>
          <GamePicker results={results} value={entry.id} onChange={chooseGame} />
          <GameStats key={entry.id} entry={entry} results={own} />
          <p className="small-print stats-foot">
            <KeptNote />
          </p>
        </>
      )}
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'stats',
  Content: Stats,
};
