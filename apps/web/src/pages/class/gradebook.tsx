import { Button } from '@parlour/ui';
import { useId, useState, type ReactNode } from 'react';
import { averageOf, type Standing } from '../../features/class/gradebook.ts';
import { ExportButton } from '../../features/reports/export-button.tsx';
import { formatDate } from '../../shell/dates.ts';
import { PrintButton, Printed, usePrinting } from '../../shell/printed.tsx';
import { portalText } from '../../shell/text.ts';
import { describeStanding, Link, percent, statusOf } from './parts.tsx';
import type { OpenClass } from './use-class.ts';
import { sheetsOf } from './workbook.ts';

const t = portalText('class');

const WEEKS_SHOWN = 8;
/** How many weeks fit across upright A4 or Letter, beside the names. */
const WEEKS_PRINTED = 20;
const SIGNS = { begun: '…', missing: '✗', 'to-do': '·' };

function Score({
  standing,
  isPrinted,
  isBare,
}: {
  readonly standing: Standing;
  /** Whether its column says what it is out of. */
  readonly isBare?: boolean;
  readonly isPrinted?: boolean;
}): ReactNode {
  const { status, first, latest } = standing;
  return (
    <div data-status={statusOf(standing)}>
      {status === 'done' ? (
        `${first?.score}${isBare ? '' : `/${first?.total}`}`
      ) : (
        <span aria-hidden="true">{SIGNS[status]}</span>
      )}
      {status !== 'done' && (
        <span className="pl-visually-hidden">{describeStanding(standing)}</span>
      )}
      {latest && !isPrinted && <small>{` → ${latest.score}`}</small>}
    </div>
  );
}

interface GridProps {
  readonly open: OpenClass;
  /** The places of the weeks to draw. */
  readonly places: readonly number[];
  readonly isPrinted?: boolean;
}

function Grid({ open: { record, book }, places, isPrinted }: GridProps): ReactNode {
  const { rows, weeks } = book;
  function totalAt(at: number): number | undefined {
    const [total, other] = new Set(weeks[at]?.assignments.map(({ list }) => list.entries.length));
    return other === undefined ? total : undefined;
  }
  return (
    <table className="class-grid">
      <thead>
        <tr>
          <th scope="col">{t('pupil')}</th>
          <th scope="col">{t('average')}</th>
          {!isPrinted && <th scope="col">{t('missing')}</th>}
          {places.map((at) => (
            <th key={at} scope="col">
              {t.date(new Date(weeks[at]?.assignments[0]?.due ?? 0), {
                day: 'numeric',
                month: 'short',
                timeZone: 'UTC',
              })}
              {!isPrinted &&
                weeks[at]?.assignments.map(({ id, list }) => (
                  <Link key={id} to={{ id: record.id, work: id }}>
                    <bdi>{list.name}</bdi>
                  </Link>
                ))}
            </th>
          ))}
        </tr>
        {isPrinted && (
          <tr>
            <th scope="row" colSpan={2}>
              {t('total')}
            </th>
            {places.map((at) => (
              <td key={at}>{totalAt(at)}</td>
            ))}
          </tr>
        )}
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.pupil.id}>
            <th scope="row" translate="no">
              <Link to={{ id: record.id, pupil: row.pupil.id }}>{row.label}</Link>
            </th>
            <td>{percent(row.average)}</td>
            {!isPrinted && <td>{row.missing || ''}</td>}
            {places.map((at) => (
              <td key={at}>
                {row.weeks[at]?.map((standing) => (
                  <Score
                    key={standing.assignment.id}
                    standing={standing}
                    isPrinted={isPrinted}
                    isBare={isPrinted && totalAt(at) !== undefined}
                  />
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('wholeClass')}</th>
          <td>{percent(averageOf(rows.flatMap((row) => row.weeks.flat())))}</td>
          {!isPrinted && <td>{rows.reduce((sum, { missing }) => sum + missing, 0) || ''}</td>}
          {places.map((at) => (
            <td key={at}>{percent(averageOf(rows.flatMap((row) => row.weeks[at] ?? [])))}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** Pupils by weeks: the latest first on the screen, and in order on paper. */
export function GradebookSection({ open }: { readonly open: OpenClass }): ReactNode {
  const { record, book, today } = open;
  const headingId = useId();
  const printing = usePrinting();
  const [showsAll, setShowsAll] = useState(false);
  const all = [...book.weeks.keys()];

  return (
    <>
      <div className="class-head">
        <h2 id={headingId}>{t('gradebook')}</h2>
        <div className="class-tools">
          <ExportButton name={record.name} getSheets={() => sheetsOf(book)} />
          <PrintButton>{t('print')}</PrintButton>
        </div>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the focus so that the keyboard can scroll it. */}
      <section className="class-scroll" aria-labelledby={headingId} tabIndex={0}>
        <Grid open={open} places={all.slice(showsAll ? 0 : -WEEKS_SHOWN).reverse()} />
      </section>
      <div className="class-head">
        <p className="class-note">{`${t('key')} ${t('keyLatest')}`}</p>
        {all.length > WEEKS_SHOWN && (
          <Button onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('showRecent') : t('showAll', { count: all.length })}
          </Button>
        )}
      </div>
      {printing && (
        <Printed className="class-sheet">
          {all
            .filter((at) => at % WEEKS_PRINTED === 0)
            .map((from) => (
              <section key={from}>
                <h1 dir="auto">{record.name}</h1>
                <p>{`${formatDate(today)} · ${t('key')}`}</p>
                <Grid open={open} places={all.slice(from, from + WEEKS_PRINTED)} isPrinted />
              </section>
            ))}
        </Printed>
      )}
    </>
  );
}
