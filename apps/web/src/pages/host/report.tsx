import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ClassReport } from '../../features/reports/class-report.tsx';
import { withoutDeleted } from '../../features/reports/deletions.ts';
import { Name } from '../../features/rooms/players.tsx';
import { reportsOf, watchReportChanges, type RoomReport } from '../../features/rooms/reports.ts';
import { useRoom, useView } from '../../features/rooms/visit.ts';
import { gameName } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { readDatabase } from '../../platform/database.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

const REDRAW_MS = 1000;

/** Leaves out the pupils whom the teacher has deleted from the kept report. */
async function asKept(report: RoomReport): Promise<RoomReport> {
  const kept = readDatabase((transaction) => withoutDeleted(transaction, report));
  return (await kept.catch(() => undefined)) ?? report;
}

/** The room's reports, as they fill. They show the answers. */
export function RoomReports(): ReactNode {
  const { code, connection } = useRoom().visit;
  const [reports, setReports] = useState<readonly RoomReport[]>([]);
  useEffect(() => {
    const redraw = (): void =>
      void Promise.all(reportsOf(code, connection).map(asKept)).then(setReports);
    return watchReportChanges(connection, REDRAW_MS, redraw).stop;
  }, [code, connection]);
  if (reports.length === 0) return <p className="room-waiting">{t('reportToCome')}</p>;
  return (
    <div className="room-report">
      {reports.map((report) => (
        <section key={report.id} aria-label={gameName(report.game)}>
          <h2>{t('reportOf', { game: gameName(report.game) })}</h2>
          <ClassReport results={report} heading="h3" />
        </section>
      ))}
    </div>
  );
}

/** For games with no words, which have no report. */
export function Points(): ReactNode {
  const { players, total } = useView();
  const scored = players.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
  if (scored.length === 0) return null;
  return (
    <ul className="room-others" aria-label={t('standings')}>
      {scored.map(({ id, name, points }) => (
        <li key={id}>
          <Name player={{ name }} />
          <strong>{t('outOf', { points, most: total * 100 })}</strong>
        </li>
      ))}
    </ul>
  );
}

/** After a list was played together, leads to the report of that game. */
export function ReportLink(): ReactNode {
  const { code, connection } = useRoom().visit;
  const id = useStore(connection, () => reportsOf(code, connection).at(-1)?.id);
  return (
    id && (
      <a className="pl-button" data-variant="secondary" href={href(`report/?id=${id}`)}>
        {t('report')}
      </a>
    )
  );
}
