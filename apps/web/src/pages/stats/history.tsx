import { Button } from '@parlour/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { spellDate } from '../../shell/dates.ts';
import type { GameEntry } from '../../games/entry.ts';
import { dateAt } from '../../platform/clock.ts';
import { formatNumber } from '../../catalog/statistics/figures.ts';
import type { Summary } from '../../storage/summary.ts';
import { announce } from '../../shell/announcements.ts';
import './history.css';
import { PastReview } from './past-review.tsx';

const PAGE = 8;
const ORIGINS = { free: '', daily: 'Daily', challenge: 'Challenge', list: 'Shared list' };

interface HistoryProps {
  readonly entry: GameEntry;
  /** Oldest first. */
  readonly results: readonly Summary[];
}

function Row({
  entry,
  result,
}: {
  readonly entry: GameEntry;
  readonly result: Summary;
}): ReactNode {
  const { outcome, finishedAt, mode, origin, day, helped } = result;
  const date = spellDate(dateAt(finishedAt), 'short');
  const tag =
    day && day !== result.startedOn ? `Archive, ${spellDate(day, 'short')}` : ORIGINS[origin];
  return (
    <li>
      <div>
        <p className="history-outcome">
          <strong>{outcome}</strong>
          {tag && <span className="history-tag">{tag}</span>}
          {helped && (
            <span className="history-tag" data-helped="">
              Helped
            </span>
          )}
        </p>
        <p className="small-print">{`${date} · ${mode}`}</p>
      </div>
      <PastReview
        entry={entry}
        result={result}
        label={`Review: ${outcome}, ${date}${tag && ` (${tag})`}`}
      />
    </li>
  );
}

export function History({ entry, results }: HistoryProps): ReactNode {
  /** How many newer rounds come before the first one shown. */
  const [asked, setAsked] = useState(0);
  const { length } = results;
  const skipped = Math.min(asked, length - 1);
  const shown = results.slice(Math.max(0, length - skipped - PAGE), length - skipped).reverse();
  const range = (from: number): string =>
    `${formatNumber(from + 1)} to ${formatNumber(Math.min(length, from + PAGE))} of ${formatNumber(length)}`;

  function skip(count: number): void {
    setAsked(count);
    announce(`Rounds ${range(count)}.`);
  }

  function goTo(date: string): void {
    const last = results.findLastIndex(({ finishedAt }) => dateAt(finishedAt) <= date);
    skip(date ? length - 1 - Math.max(0, last) : 0);
  }

  // Not `disabled`, which would drop the focus on the first or the last page.
  const turn = (label: string, icon: ReactNode, to: number, atEnd: boolean): ReactNode => (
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
        <h2 id="history-title">History</h2>
        {length > PAGE && (
          <label className="small-print">
            <span>Go to </span>
            <input type="date" onChange={({ target }) => goTo(target.value)} />
          </label>
        )}
      </div>
      <ul>
        {shown.map((result) => (
          <Row key={result.id} entry={entry} result={result} />
        ))}
      </ul>
      {length > PAGE && (
        <div className="history-pages">
          {turn(
            'Newer rounds',
            <ChevronLeft size={20} />,
            Math.max(0, skipped - PAGE),
            skipped === 0,
          )}
          <p className="small-print">{range(skipped)}</p>
          {turn(
            'Older rounds',
            <ChevronRight size={20} />,
            skipped + PAGE,
            skipped + PAGE >= length,
          )}
        </div>
      )}
    </section>
  );
}
