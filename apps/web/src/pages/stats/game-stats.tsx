import { NotLoaded, useLoaded, type Recap } from '@parlour/games/kit';
import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import { games, type GameEntry } from '../../catalog/games.ts';
import { formatNumber, type Statistics } from '../../catalog/statistics.tsx';
import { MedalIcon } from '../../features/daily/marks.tsx';
import { stateName } from '../../features/daily/progress.ts';
import { ElsewhereNote } from '../../features/results/kept-note.tsx';
import { FigureRow, formatFigure } from '../../features/results/panel.tsx';
import { addLateFacts } from '../../features/results/read.ts';
import { href } from '../../platform/address.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import type { Summary } from '../../storage/summary.ts';
import { byPoints, hasMoves } from './by-points.tsx';
import { figuresOf, grouped, groupName, groupOf, type Groups } from './groups.ts';
import { History } from './history.tsx';
import './stats.css';

const t = portalText('pages/stats');

const BAR_HEIGHTS = [22, 40, 64, 34];

/** Stands in for the statistics of one game, or of all, until there are some. */
export function Invitation({ entry }: { readonly entry?: GameEntry }): ReactNode {
  return (
    <section className="panel invitation" data-parlour-accent={entry?.accent}>
      <div className="invitation-bars">
        {BAR_HEIGHTS.map((height, n) => (
          <span key={height} data-parlour-accent={(entry ?? games[n])?.accent} style={{ height }} />
        ))}
      </div>
      <h2>{entry ? t('noRounds', { game: entry.name }) : t('noResults')}</h2>
      <p className="soft">{t('invitation')}</p>
      <div className="actions">
        <a className="pl-button" data-variant="primary" href={href(`${entry?.id ?? 'daily'}/`)}>
          {entry ? t('playGame', { game: entry.name }) : t('playDaily')}
        </a>
        {!entry && (
          <a className="pl-button" data-variant="secondary" href={href('')}>
            {t('chooseGame')}
          </a>
        )}
      </div>
      <p className="small-print">
        <ElsewhereNote />
      </p>
    </section>
  );
}

/** How many of each medal some results earned, if any of them could earn one. */
function Medals({ results }: { readonly results: readonly Summary[] }): ReactNode {
  if (!results.some(({ medal }) => medal)) return null;
  return (
    <dl className="figures stats-medals">
      {(['gold', 'silver', 'bronze', 'none'] as const).map((kind) => (
        <div key={kind}>
          <dt>{stateName(kind)}</dt>
          <dd>
            {kind !== 'none' && <MedalIcon medal={kind} />}
            {formatNumber(results.filter(({ medal }) => medal === kind).length)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface GameStatsProps {
  readonly entry: GameEntry;
  /** The game's results, oldest first. */
  readonly results: readonly Summary[];
}

function ModeTable({
  modes,
  recap,
  statistics,
}: {
  readonly modes: Groups;
  readonly recap: Recap;
  readonly statistics?: Statistics;
}): ReactNode {
  const best = figuresOf(modes[0]?.[1] ?? [], statistics).own[0];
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
              <th scope="row">{groupName(recap, mode)}</th>
              <td>{formatNumber(results.length)}</td>
              <td>{won?.value ?? '–'}</td>
              {best && (
                <td>
                  {formatFigure(
                    own.find(({ label }) => label === best.label) ?? { ...best, value: undefined },
                  )}
                </td>
              )}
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
  const chosen = useSearchParam('mode');
  const replayable = useMemo(() => results.filter(hasMoves), [results]);

  function choose(mode: string): void {
    setSearchParam('game', entry.id);
    setSearchParam('mode', mode);
  }

  useEffect(() => {
    const left = new AbortController();
    if (statistics) addLateFacts(entry, statistics, replayable, left.signal).catch(console.warn);
    return () => left.abort();
  }, [entry, statistics, replayable]);

  const latest = results.at(-1);
  const modes = grouped(results);
  const [mode, ofMode] =
    modes.find(([id]) => id === chosen) ??
    modes.find(([id]) => latest && id === groupOf(latest)) ??
    [];
  if (mode === undefined || !ofMode) return <Invitation entry={entry} />;
  if (!loaded) return <div className="stats-waiting" />;
  if (loaded === 'failed') return <NotLoaded />;
  const [{ recap }] = loaded;

  const { won, own } = figuresOf(ofMode, statistics);
  const Charts = (ofMode.every(hasMoves) ? statistics : byPoints)?.Charts;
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
                  {groupName(recap, id)}
                </option>
              ))}
            </select>
          ) : (
            <p className="small-print">{groupName(recap, mode)}</p>
          )}
        </div>
        <div className="stats-chart">
          <Medals results={ofMode} />
          <FigureRow
            figures={[{ label: t('played'), value: ofMode.length }, ...(won ? [won] : []), ...own]}
          />
          {helped > 0 && (
            <p className="small-print stats-helped">{t('helpedNote', { count: helped })}</p>
          )}
        </div>
        {Charts && <Charts results={ofMode} everyMode={replayable} />}
        {modes.length > 1 && <ModeTable modes={modes} recap={recap} statistics={statistics} />}
      </section>
      <History entry={entry} recap={recap} results={results} />
    </div>
  );
}
