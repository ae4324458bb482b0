import { draw } from '@parlour/core';
import { Button } from '@parlour/ui';
import { ListPlus } from 'lucide-react';
import { useId, useMemo, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { href } from '../../platform/address.ts';
import { dateAt, now, today } from '../../platform/clock.ts';
import { formatDate } from '../../shell/dates.ts';
import { PrintButton, Printed, usePrinting } from '../../shell/printed.tsx';
import { portalText } from '../../shell/text.ts';
import { LIST_FORMAT, listSchema, MAX_NAME, type List, type ListEntry } from '../lists/list.ts';
import { findList, saveList } from '../lists/store.ts';
import { ExportButton } from './export-button.tsx';
import { Grid, Key, Misses, reportAsRows } from './grid.tsx';
import './report.css';
import type { ClassResults, Pupil } from './report.ts';
import { tallyOf, type Tally } from './tally.ts';

const t = portalText('reports');

const MAX_HARDEST_SHOWN = 10;

/** The entries that most pupils missed, with what they typed. */
function Hardest({
  results: { game, language },
  tally: { hardest },
}: {
  readonly results: ClassResults;
  readonly tally: Tally;
}): ReactNode {
  if (hardest.length === 0) return <p className="soft">{t('noneMissed')}</p>;
  return (
    <ol className="report-hardest">
      {hardest.slice(0, MAX_HARDEST_SHOWN).map(({ entry, missed, tried, mistakes }) => (
        <li key={entry.text}>
          <strong lang={language} dir="auto" translate="no">
            {entry.text}
          </strong>
          <span className="report-bar" aria-hidden="true">
            <span style={{ width: `${(100 * missed) / tried}%` }} />
          </span>
          <span>{t('missedOf', { missed, tried })}</span>
          {/* The word puzzle's mistakes are letters guessed, which say nothing about spelling. */}
          {game !== 'word' && mistakes.length > 0 && (
            <ul aria-label={t('typed')}>
              {mistakes.map(({ text, count }) => (
                <li key={text}>
                  <bdi lang={language} translate="no">
                    {text}
                  </bdi>
                  {count > 1 && ` ${t('times', { count })}`}
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ol>
  );
}

interface MissedListProps {
  readonly results: ClassResults & { readonly id?: string };
  readonly missed: readonly ListEntry[];
}

/** Saves the missed entries as a new list. It stays on the page, where a room may still be playing. */
function MissedList({ results, missed }: MissedListProps): ReactNode {
  // The id comes from the report, so that a second press, on any day, brings the same list up to date.
  const id = `missed-${draw(results.id ?? results.name, 0, 2 ** 32).toString(36)}`;
  const [saved, setSaved] = useState<number | 'failed' | null>(null);
  const game = results.game === 'proverb' ? 'proverb' : 'word';
  const name = t('missedName', { name: results.name }).slice(0, MAX_NAME);

  async function save(): Promise<void> {
    const { language } = results;
    const format = language ? LIST_FORMAT : 1;
    // What the teacher has since added to the list, or changed in it, stays.
    const before = await findList(id);
    const kept = typeof before === 'string' ? undefined : before;
    const own = new Map(kept?.entries.map((entry) => [entry.text, entry]));
    const entries = [
      ...new Map([...missed.map((entry) => [entry.text, entry] as const), ...own]).values(),
    ];
    const list: List = { format, id, name, game, language, ...kept, entries, updatedAt: now() };
    // A room may have spelt words in a script that a list cannot hold.
    setSaved(v.is(listSchema, list) && (await saveList(list)) ? entries.length : 'failed');
  }

  return (
    <>
      <Button variant="primary" disabled={missed.length === 0} onClick={() => void save()}>
        <ListPlus size={18} />
        <span>{t('makeList', { game })}</span>
      </Button>
      <p className="report-saved" aria-live="polite">
        {saved === 'failed' && t('listNotSaved')}
        {typeof saved === 'number' &&
          t.rich('listSaved', {
            name,
            game,
            count: saved,
            a: (words) => <a href={href(`create/?share=${id}`)}>{words}</a>,
          })}
      </p>
    </>
  );
}

interface ClassReportProps {
  /**
   * Memoise this, since every save in a new object is replayed. With `updatedAt`, the printed page
   * has that date in place of today's.
   */
  readonly results: ClassResults & { readonly updatedAt?: number };
  /** The level of its two headings. */
  readonly heading?: 'h2' | 'h3';
  /** A control at the end of each pupil's row. */
  readonly renderAction?: (pupil: Pupil) => ReactNode;
}

function PrintedReport({ results, tally }: ClassReportProps & { tally: Tally }): ReactNode {
  return (
    <Printed className="report">
      <header>
        <h1 dir="auto">{results.name}</h1>
        <p>{formatDate(results.updatedAt ? dateAt(results.updatedAt) : today())}</p>
      </header>
      <h2>{t('hardest', { game: results.game })}</h2>
      <Hardest results={results} tally={tally} />
      <h2>{t('pupils', { count: tally.rows.length })}</h2>
      <Misses results={results} tally={tally} />
    </Printed>
  );
}

/** The class report: pupils by entries, the hardest entries, and ways to take them elsewhere. */
export function ClassReport({
  results,
  heading: Heading = 'h2',
  renderAction,
}: ClassReportProps): ReactNode {
  const gridId = useId();
  const printing = usePrinting();
  const tally = useMemo(() => tallyOf(results, t.locale), [results]);
  const { game, name } = results;
  if (tally.rows.length === 0) return <p className="soft">{t('noResults')}</p>;

  return (
    <div className="report">
      <div className="report-tools">
        <MissedList results={results} missed={tally.hardest.map(({ entry }) => entry)} />
        <ExportButton
          name={t('fileName', { name })}
          getSheets={() => [{ name: t('score'), rows: reportAsRows(game, tally) }]}
        />
        <PrintButton>{t('print')}</PrintButton>
      </div>
      <div className="report-head">
        <Heading id={gridId}>{t('pupils', { count: tally.rows.length })}</Heading>
        <Key game={game} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the focus so that the keyboard can scroll it. */}
      <section className="report-scroll" aria-labelledby={gridId} tabIndex={0}>
        <Grid results={results} tally={tally} renderAction={renderAction} />
      </section>
      <p className="report-note">{t('scoreNote', { game })}</p>
      {tally.unreadable > 0 && <p>{t('unreadable', { count: tally.unreadable })}</p>}
      <Heading>{t('hardest', { game })}</Heading>
      <Hardest results={results} tally={tally} />
      {printing && <PrintedReport results={results} tally={tally} />}
    </div>
  );
}
