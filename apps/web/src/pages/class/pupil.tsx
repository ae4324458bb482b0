import type { ReactNode } from 'react';
import { averageOf, trickyOf, type Row } from '../../features/class/gradebook.ts';
import { groupOf } from '../../features/class/records.ts';
import { formatDate } from '../../shell/dates.ts';
import { PrintButton, Printed } from '../../shell/printed.tsx';
import { portalText } from '../../shell/text.ts';
import { describeStanding, Head, Link, percent, statusOf } from './parts.tsx';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

interface Props {
  readonly open: OpenClass;
  readonly row: Row;
}

function PupilWork({ open: { record, book }, row }: Props): ReactNode {
  const standings = row.weeks.flat();
  const tricky = trickyOf(row, book);
  const facts = [
    groupOf(row.pupil),
    row.average !== undefined && `${t('average')} ${percent(row.average)}`,
    row.missing > 0 && t('missingCount', { count: row.missing }),
  ];
  if (standings.length === 0) return <p className="soft">{t('noWorkYet')}</p>;
  return (
    <>
      <p className="soft">{facts.filter(Boolean).join(' · ')}</p>
      {/* The table below has the same figures. */}
      <div className="class-trend" aria-hidden="true">
        {standings.map((standing) => (
          <span
            key={standing.assignment.id}
            title={`${standing.assignment.list.name}: ${describeStanding(standing)}`}
            data-status={statusOf(standing)}
            style={{ height: `${100 * (averageOf([standing]) ?? 0)}%` }}
          />
        ))}
      </div>
      <h2>{t('tricky')}</h2>
      <p className="class-note">{tricky.length > 0 ? t('trickyNote') : t('noTricky')}</p>
      <ul className="class-words">
        {tricky.map(({ text, count, typed }) => (
          <li key={text} translate="no">
            <bdi>{text}</bdi>
            <span className="soft">{` ${t('times', { count })} `}</span>
            <bdi className="class-typed">{typed.join(', ')}</bdi>
          </li>
        ))}
      </ul>
      <h2>{t('allWork')}</h2>
      <table className="class-grid">
        <thead>
          <tr>
            {[t('list'), t('due'), t('firstTry'), t('latestTry')].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...standings].reverse().map((standing) => {
            const { assignment, latest } = standing;
            return (
              <tr key={assignment.id}>
                <th scope="row" translate="no">
                  <Link to={{ id: record.id, work: assignment.id }}>{assignment.list.name}</Link>
                </th>
                <td>{formatDate(assignment.due, 'short')}</td>
                <td data-status={statusOf(standing)}>{describeStanding(standing)}</td>
                <td>{latest && t('outOf', { score: latest.score, total: latest.total })}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

/** How one pupil is doing: the trend, the words that they keep missing, and each week. */
export function PupilScreen({ open, row }: Props): ReactNode {
  const { record, today } = open;
  return (
    <>
      <Head title={row.label} back={[{ id: record.id }, record.name]}>
        <PrintButton>{t('print')}</PrintButton>
      </Head>
      <PupilWork open={open} row={row} />
      <Printed className="class-sheet class-record">
        <h1 dir="auto">{row.label}</h1>
        <p>{`${record.name} · ${formatDate(today)}`}</p>
        <PupilWork open={open} row={row} />
      </Printed>
    </>
  );
}
