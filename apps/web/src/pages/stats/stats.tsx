import { streakOf } from '@parlour/core/daily';
import '@parlour/ui/styles/bar-chart.css';
import '@parlour/ui/styles/trend-chart.css';
import { useMemo, type ReactNode } from 'react';
import { useToday } from '../../shell/dates.ts';
import { dailyResultsOf } from '../../features/daily/progress.ts';
import { findGame, games } from '../../catalog/games.ts';
import { backupLink } from '../../features/results/backup-link.tsx';
import '../../features/results/panel.css';
import { readAllResults } from '../../features/results/read.ts';
import { counted, type Summary } from '../../storage/summary.ts';
import { useResults } from '../../features/results/use-results.ts';
import { setSearchParam, useSearchParam } from '../../shell/use-search-param.ts';
import { GamePicker } from './game-picker.tsx';
import { GameStats } from './game-stats.tsx';
import { Invitation } from './invitation.tsx';
import './stats.css';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/stats');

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

export function Stats(): ReactNode {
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
          <p className="small-print stats-foot">{t.rich('backupNote', { link: backupLink })}</p>
        </>
      )}
    </div>
  );
}
