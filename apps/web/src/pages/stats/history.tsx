import { load } from '@parlour/core';
import { LazyDialog, type MessageValues, type Recap } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { MedalIcon } from '../../features/daily/marks.tsx';
import { stateName } from '../../features/daily/progress.ts';
import { readSave } from '../../features/results/read.ts';
import { describeMode, describeOutcome } from '../../features/results/recaps.ts';
import { dateAt } from '../../platform/clock.ts';
import { formatDate } from '../../shell/dates.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import type { Summary } from '../../storage/summary.ts';
import './history.css';

const t = portalText('pages/stats');

interface PastReviewProps {
  readonly entry: GameEntry;
  readonly result: Summary;
  /** The button's full name, which tells it from its neighbours. */
  readonly label: string;
}

function PastReview({ entry, result: { id, helped }, label }: PastReviewProps): ReactNode {
  const loadRound = useCallback(async () => {
    const [{ reviewer }, game, save] = await Promise.all([
      entry.loadReviewer(),
      entry.loadRules(),
      readSave(id),
    ]);
    return { reviewer, loaded: load(game, save) };
  }, [entry, id]);

  return (
    <LazyDialog
      title={t('review')}
      button={{ variant: 'quiet', children: t('review'), 'aria-label': label }}
      load={loadRound}
    >
      {({ reviewer, loaded }) =>
        loaded.ok ? (
          <reviewer.Review playthrough={loaded.playthrough} helped={helped} />
        ) : (
          <p>{loaded.error === 'newer' ? t('newerRound') : t('noMoves')}</p>
        )
      }
    </LazyDialog>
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
  if (day && day !== startedOn) return t('archiveTag', { date: formatDate(day, 'short') });
  return origin === 'free' ? undefined : t('originTag', { origin });
}

type RowProps = Omit<HistoryProps, 'results'> & { readonly result: Summary };

function Row({ entry, recap, result }: RowProps): ReactNode {
  const outcome = describeOutcome(recap, result.outcome);
  const date = formatDate(dateAt(result.finishedAt), 'short');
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
        <p className="small-print">{`${date} · ${describeMode(recap, result.mode)}`}</p>
      </div>
      <PastReview
        entry={entry}
        result={result}
        label={tag ? t('reviewOfTagged', { outcome, date, tag }) : t('reviewOf', { outcome, date })}
      />
    </li>
  );
}

export function History({ entry, recap, results }: HistoryProps): ReactNode {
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
    const last = results.findLastIndex(({ finishedAt }) => dateAt(finishedAt) <= date);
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
          <Row key={result.id} entry={entry} recap={recap} result={result} />
        ))}
      </ul>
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
