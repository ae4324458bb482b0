import { Button } from '@parlour/ui';
import { Download, Printer } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import { dateAt, today } from '../../platform/clock.ts';
import { formatDate } from '../../shell/dates.ts';
import { Printed, usePrinting } from '../../shell/printed.tsx';
import { downloadCsv } from '../lists/csv.ts';
import { reportAsCsv } from './csv.ts';
import { Grid, Key } from './grid.tsx';
import { Hardest } from './hardest.tsx';
import { MissedList } from './missed-list.tsx';
import './report.css';
import type { ClassResults, Pupil } from './report.ts';
import { tallyOf, type Tally } from './tally.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('reports');

interface ClassReportProps {
  /** A new object is replayed afresh, so memoise it. A kept report is printed with its own date. */
  readonly results: ClassResults & { readonly updatedAt?: number };
  /** The level of its two headings. */
  readonly heading?: 'h2' | 'h3';
  /** A control at the end of each pupil's row. */
  readonly renderAction?: (pupil: Pupil) => ReactNode;
}

/** How many entries fit across upright A4 or Letter. */
const PRINTED_COLUMNS = { spell: 6, word: 6, proverb: 3 };

function PrintedReport({ results, tally }: ClassReportProps & { tally: Tally }): ReactNode {
  const width = PRINTED_COLUMNS[results.game];
  const starts = [...tally.columns.keys()].filter((at) => at % width === 0);
  return (
    <Printed className="report">
      <header>
        <h1 dir="auto">{results.name}</h1>
        <p>{formatDate(results.updatedAt ? dateAt(results.updatedAt) : today())}</p>
      </header>
      <h2>{t('hardest', { game: results.game })}</h2>
      <Hardest results={results} tally={tally} />
      <h2>{t('pupils', { count: tally.rows.length })}</h2>
      <Key game={results.game} />
      {starts.map((from) => (
        <Grid key={from} results={results} tally={tally} from={from} to={from + width} />
      ))}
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
        <Button onClick={() => downloadCsv(t('fileName', { name }), reportAsCsv(game, tally))}>
          <Download size={18} />
          <span>{t('csv')}</span>
        </Button>
        <Button onClick={() => print()}>
          <Printer size={18} />
          <span>{t('print')}</span>
        </Button>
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
