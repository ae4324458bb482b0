import { streakOf } from '@parlour/core/daily';
import '@parlour/ui/styles/bar-chart.css';
import '@parlour/ui/styles/trend-chart.css';
import { useMemo, useState, type ReactNode } from 'react';
import { useToday } from '../../shell/dates.ts';
import { progressOf } from '../../features/daily/progress.ts';
import { games } from '../../games/registry.ts';
import { href } from '../../platform/address.ts';
import '../../features/results/panel.css';
import { readAllResults } from '../../features/results/read.ts';
import { counted, type Summary } from '../../storage/summary.ts';
import { useResults } from '../../features/results/use-results.ts';
import { plural } from '../../shell/plural.ts';
import { GamePicker } from './game-picker.tsx';
import { GameStats } from './game-stats.tsx';
import { Invitation } from './invitation.tsx';
import './stats.css';

function overview(results: readonly Summary[], rounds: number, today: string): string {
  const { current } = streakOf(progressOf(results.filter(({ day }) => day)).streakDays, today);
  return `${plural(rounds, 'round')} played${current > 0 ? ` · ${current}-day streak` : ''}`;
}

export function Stats(): ReactNode {
  const today = useToday();
  const stored = useResults(readAllResults);
  const results = useMemo(() => stored && counted(stored), [stored]);
  const [chosenId, choose] = useState<string>();
  const entry = games.find(({ id }) => id === (chosenId ?? results?.at(-1)?.game)) ?? games[0];
  const own = useMemo(() => results?.filter(({ game }) => game === entry?.id), [results, entry]);

  return (
    <div className="stats" aria-busy={!results}>
      <div className="stats-head">
        <h1>Statistics</h1>
        <p className="soft">
          {stored && today && results?.length ? overview(stored, results.length, today) : ''}
        </p>
      </div>
      {results?.length === 0 && <Invitation />}
      {results && results.length > 0 && entry && own && (
        <>
          <GamePicker results={results} value={entry.id} onChange={choose} />
          <GameStats key={entry.id} entry={entry} results={own} />
          <p className="small-print stats-foot">
            Kept in this browser alone. <a href={href('settings/#backup')}>Back it up</a>.
          </p>
        </>
      )}
    </div>
  );
}
