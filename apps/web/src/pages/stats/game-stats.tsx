import { NotLoaded, useLoaded, type Recap } from '@parlour/games/kit';
import { useCallback, useEffect, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/entry.ts';
import { FigureRow, formatFigure } from '../../features/results/figure-row.tsx';
import { formatNumber, percent } from '../../catalog/statistics/figures.ts';
import { addLateFacts } from '../../features/results/late-facts.ts';
import { describeMode } from '../../features/results/describe.ts';
import type { Figure, Statistics } from '../../catalog/statistics/statistics.ts';
import type { Summary } from '../../storage/summary.ts';
import { useSearchParam } from '../../shell/use-search-param.ts';
import { History } from './history.tsx';
import { Invitation } from './invitation.tsx';
import { t } from './text.ts';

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
  const label = t('wonCount', { count: wins });
  return {
    won: contests.length > 0 ? { label, value: percent(wins, contests.length) } : undefined,
    own:
      statistics?.figures(
        results.filter(({ helped }) => !helped),
        results,
      ) ?? [],
  };
}

function ModeTable({
  modes,
  recap,
  statistics,
}: {
  readonly modes: ReturnType<typeof byMode>;
  readonly recap: Recap;
  readonly statistics?: Statistics;
}): ReactNode {
  const best = statistics?.figures([], [])[0];
  return (
    <table className="mode-table">
      <caption>{t('everyMode')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('mode')}</th>
          <th scope="col">{t('played')}</th>
          <th scope="col">{t('won')}</th>
          {best && <th scope="col">{best.label}</th>}
        </tr>
      </thead>
      <tbody>
        {modes.map(([mode, results]) => {
          const { won, own } = figuresOf(results, statistics);
          return (
            <tr key={mode}>
              <th scope="row">{describeMode(recap, mode)}</th>
              <td>{formatNumber(results.length)}</td>
              <td>{won?.value ?? '–'}</td>
              {own[0] && <td>{formatFigure(own[0])}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function GameStats({ entry, results }: GameStatsProps): ReactNode {
  const loaded = useLoaded(
    useCallback(() => Promise.all([entry.loadRecap(), entry.loadStatistics?.()]), [entry]),
  );
  const statistics = loaded === 'failed' ? undefined : loaded?.[1]?.statistics;
  const [chosen, choose] = useSearchParam('mode');

  useEffect(() => {
    const left = new AbortController();
    if (statistics) addLateFacts(entry, statistics, results, left.signal).catch(console.warn);
    return () => left.abort();
  }, [entry, statistics, results]);

  const modes = byMode(results);
  const [mode, ofMode] =
    modes.find(([id]) => id === chosen) ?? modes.find(([id]) => id === results.at(-1)?.mode) ?? [];
  if (mode === undefined || !ofMode) return <Invitation entry={entry} />;
  if (!loaded) return <div className="stats-waiting" />;
  if (loaded === 'failed') return <NotLoaded />;
  const [{ recap }] = loaded;

  const { won, own } = figuresOf(ofMode, statistics);
  const helped = ofMode.filter((result) => result.helped).length;
  return (
    <div className="stats-game" data-parlour-accent={entry.accent}>
      <section className="panel stats-charts" aria-labelledby="game-title">
        <div className="stats-title">
          <h2 id="game-title">{entry.name}</h2>
          {modes.length > 1 ? (
            <select
              aria-label={t('mode')}
              value={mode}
              onChange={({ target }) => choose(target.value)}
            >
              {modes.map(([id]) => (
                <option key={id} value={id}>
                  {describeMode(recap, id)}
                </option>
              ))}
            </select>
          ) : (
            <p className="small-print">{describeMode(recap, mode)}</p>
          )}
        </div>
        <div className="stats-chart">
          <FigureRow
            figures={[{ label: t('played'), value: ofMode.length }, ...(won ? [won] : []), ...own]}
          />
          {helped > 0 && (
            <p className="small-print stats-helped">{t('helpedNote', { count: helped })}</p>
          )}
        </div>
        {statistics && <statistics.Charts results={ofMode} everyMode={results} />}
        {modes.length > 1 && <ModeTable modes={modes} recap={recap} statistics={statistics} />}
      </section>
      <History entry={entry} recap={recap} results={results} />
    </div>
  );
}
