import { load } from '@parlour/core';
import {
  GameDialog,
  NotLoaded,
  useLoaded,
  type MessageValues,
  type Recap,
} from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { MedalIcon } from '../../features/daily/marks.tsx';
import { stateName } from '../../features/daily/progress.ts';
import { readSave } from '../../features/results/read.ts';
import { formatDate } from '../../shell/dates.ts';
import { announce } from '../../shell/notices.tsx';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { dateOf, type Summary } from '../../storage/summary.ts';
import { hasMoves, modeName, outcomeName } from './by-points.tsx';
import './history.css';

const t = portalText('pages/stats');

/** `?review=` names the open review, so that Back closes it. */
const showReview = (id: string | null): void =>
  setSearchParam('review', id, id ? 'push' : 'replace');

interface PastReviewProps {
  readonly entry: GameEntry;
  readonly result: Summary;
}

function PastReview({ entry, result: { id, helped } }: PastReviewProps): ReactNode {
  const loadRound = useCallback(async () => {
    const [{ reviewer }, game, save] = await Promise.all([
      entry.loadReviewer(),
      entry.loadRules(),
      readSave(id),
    ]);
    return { reviewer, loaded: load(game, save) };
  }, [entry, id]);

  const round = useLoaded(loadRound);
  if (!round) return null;

  return (
    <GameDialog open title={t('review')} onClose={() => showReview(null)}>
      {round === 'failed' ? (
        <NotLoaded />
      ) : round.loaded.ok ? (
        <round.reviewer.Review playthrough={round.loaded.playthrough} helped={helped} />
      ) : (
        <p>{round.loaded.error === 'newer' ? t('newerRound') : t('noMoves')}</p>
      )}
    </GameDialog>
  );
}

const PAGE = 8;

interface HistoryProps {
  readonly entry: GameEntry;
  readonly recap: Recap;
  /** Oldest first. */
  readonly results: readonly Summary[];
}

/** Where a round came from, if not free play. */
function tagOf({ origin, day, startedOn }: Summary): string | undefined {
  if (day && day !== startedOn) return t('archiveTag');
  return origin === 'free' ? undefined : t('originTag', { origin });
}

function Row({ recap, result }: { readonly recap: Recap; readonly result: Summary }): ReactNode {
  const outcome = outcomeName(recap, result);
  const date = formatDate(dateOf(result), 'short');
  const tag = tagOf(result);
  const medal = result.medal === 'none' ? undefined : result.medal;
  return (
    <li>
      <div>
        <p className="history-outcome">
          <strong>{outcome}</strong>
          {medal && (
            <span className="history-tag">
              <MedalIcon medal={medal} />
              {stateName(medal)}
            </span>
          )}
          {tag && <span className="history-tag">{tag}</span>}
          {result.helped && (
            <span className="history-tag" data-helped="">
              {t('helped')}
            </span>
          )}
        </p>
        <p className="small-print">{`${date} · ${modeName(recap, result.mode)}`}</p>
      </div>
      {hasMoves(result) && (
        <Button
          variant="quiet"
          aria-haspopup="dialog"
          aria-label={
            tag ? t('reviewOfTagged', { outcome, date, tag }) : t('reviewOf', { outcome, date })
          }
          onClick={() => showReview(result.id)}
        >
          {t('review')}
        </Button>
      )}
    </li>
  );
}

/** In the order of their dates, which for a daily need not be the order of finishing. */
function byDate(results: readonly Summary[]): Summary[] {
  return results
    .map((result) => ({ result, time: Date.parse(dateOf(result)) }))
    .sort((a, b) => a.time - b.time)
    .map(({ result }) => result);
}

export function History({ entry, recap, results: finished }: HistoryProps): ReactNode {
  const results = useMemo(() => byDate(finished), [finished]);
  const reviewId = useSearchParam('review');
  const reviewed = results.find(({ id }) => id === reviewId);
  /** How many newer rounds come before the first one shown. */
  const [asked, setAsked] = useState(0);
  const { length } = results;
  const skipped = Math.min(asked, length - 1);
  const shown = results.slice(Math.max(0, length - skipped - PAGE), length - skipped).reverse();
  const range = (from: number): MessageValues => ({
    first: from + 1,
    last: Math.min(length, from + PAGE),
    total: length,
  });

  function skip(count: number): void {
    setAsked(count);
    announce(t('rangeAnnouncement', range(count)));
  }

  function goTo(date: string): void {
    const last = results.findLastIndex((result) => dateOf(result) <= date);
    skip(date ? length - 1 - Math.max(0, last) : 0);
  }

  // Not `disabled`, which would drop the focus on the first or the last page.
  const pageButton = (label: string, icon: ReactNode, to: number, atEnd: boolean): ReactNode => (
    <Button
      repeatable
      shape="icon"
      aria-label={label}
      aria-disabled={atEnd}
      onClick={() => atEnd || skip(to)}
    >
      {icon}
    </Button>
  );

  return (
    <section className="panel history" aria-labelledby="history-title">
      <div className="stats-title">
        <h2 id="history-title">{t('history')}</h2>
        {length > PAGE && (
          <label className="small-print">
            <span>{`${t('goTo')} `}</span>
            <input type="date" onChange={({ target }) => goTo(target.value)} />
          </label>
        )}
      </div>
      <ul>
        {shown.map((result) => (
          <Row key={result.id} recap={recap} result={result} />
        ))}
      </ul>
      {reviewed && <PastReview entry={entry} result={reviewed} />}
      {length > PAGE && (
        <div className="history-pages">
          {pageButton(
            t('newer'),
            <ChevronLeft size={20} />,
            Math.max(0, skipped - PAGE),
            skipped === 0,
          )}
          <p className="small-print">{t('range', range(skipped))}</p>
          {pageButton(
            t('older'),
            <ChevronRight size={20} />,
            skipped + PAGE,
            skipped + PAGE >= length,
          )}
        </div>
      )}
    </section>
  );
}
