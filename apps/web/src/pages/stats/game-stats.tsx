import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { GameEntry } from '../../games/entry.ts';
import { FigureRow, spellFigure } from '../../features/results/figure-row.tsx';
import { formatNumber, percent } from '../../catalog/statistics/figures.ts';
import { addLateFacts } from '../../features/results/late-facts.ts';
import {
  loadStatistics,
  type Figure,
  type Statistics,
} from '../../catalog/statistics/statistics.ts';
import type { Summary } from '../../storage/summary.ts';
import { plural } from '../../shell/plural.ts';
import { useLoaded } from '../../shell/use-loaded.ts';
import { NOT_LOADED } from '../../shell/notify.ts';
import { History } from './history.tsx';
import { Invitation } from './invitation.tsx';

interface GameStatsProps {
  readonly entry: GameEntry;
  /** The game's results, oldest first. */
  readonly results: readonly Summary[];
}

/** The results of each mode, the most played first. */
function byMode(results: readonly Summary[]): [mode: string, results: Summary[]][] {
  const modes = new Map<string, Summary[]>();
  for (const result of results) {
    if (!modes.get(result.mode)?.push(result)) modes.set(result.mode, [result]);
  }
  return [...modes].sort(([, a], [, b]) => b.length - a.length);
}

/** Played, won, then the game's own figures. `won` is missing where nobody can win. */
function figuresOf(
  results: readonly Summary[],
  statistics?: Statistics,
): { won?: Figure; own: readonly Figure[] } {
  const contests = results.filter((result) => statistics?.canBeWon?.(result) ?? true);
  const wins = contests.filter(({ status }) => status === 'won').length;
  const label = `Won (${formatNumber(wins)})`;
  return {
    won: contests.length > 0 ? { label, value: percent(wins, contests.length) } : undefined,
    own: statistics?.figures(results.filter(({ helped }) => !helped)) ?? [],
  };
}

function ModeTable({
  modes,
  statistics,
}: {
  readonly modes: ReturnType<typeof byMode>;
  readonly statistics?: Statistics;
}): ReactNode {
  const best = statistics?.figures([])[0];
  return (
    <table className="mode-table">
      <caption>Every mode</caption>
      <thead>
        <tr>
          <th scope="col">Mode</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          {best && <th scope="col">{best.label}</th>}
        </tr>
      </thead>
      <tbody>
        {modes.map(([mode, results]) => {
          const { won, own } = figuresOf(results, statistics);
          return (
            <tr key={mode}>
              <th scope="row">{mode}</th>
              <td>{formatNumber(results.length)}</td>
              <td>{won?.value ?? '–'}</td>
              {own[0] && <td>{spellFigure(own[0])}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function GameStats({ entry, results }: GameStatsProps): ReactNode {
  const loaded = useLoaded(
    useCallback(async () => ({ statistics: await loadStatistics(entry.id) }), [entry]),
  );
  const statistics = loaded === 'failed' ? undefined : loaded?.statistics;
  const [chosen, choose] = useState<string>();

  useEffect(() => {
    const left = new AbortController();
    if (statistics) addLateFacts(entry, statistics, results, left.signal).catch(console.warn);
    return () => left.abort();
  }, [entry, statistics, results]);

  const modes = byMode(results);
  const [mode, ofMode] =
    modes.find(([name]) => name === chosen) ??
    modes.find(([name]) => name === results.at(-1)?.mode) ??
    [];
  if (!ofMode) return <Invitation entry={entry} />;
  if (!loaded) return <div className="stats-waiting" />;

  const { won, own } = figuresOf(ofMode, statistics);
  const helped = ofMode.filter((result) => result.helped).length;
  return (
    <div className="stats-game" data-parlour-accent={entry.accent}>
      <section className="panel stats-charts" aria-labelledby="game-title">
        <div className="stats-title">
          <h2 id="game-title">{entry.name}</h2>
          {modes.length > 1 ? (
            <select aria-label="Mode" value={mode} onChange={({ target }) => choose(target.value)}>
              {modes.map(([name]) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          ) : (
            <p className="small-print">{mode}</p>
          )}
        </div>
        <div className="stats-chart">
          <FigureRow
            figures={[{ label: 'Played', value: ofMode.length }, ...(won ? [won] : []), ...own]}
          />
          {helped > 0 && (
            <p className="small-print stats-helped">
              {`${plural(helped, 'round')} had help. Bests and averages leave ${helped === 1 ? 'it' : 'those'} out.`}
            </p>
          )}
        </div>
        {statistics && <statistics.Charts results={ofMode} everyMode={results} />}
        {loaded === 'failed' && <p>{NOT_LOADED}</p>}
        {modes.length > 1 && <ModeTable modes={modes} statistics={statistics} />}
      </section>
      <History entry={entry} results={results} />
    </div>
  );
}
