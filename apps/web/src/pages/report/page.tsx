import { useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { belongsTo } from '../../features/class/filing.ts';
import { assignmentHref, MoveReport } from '../../features/class/move-report.tsx';
import { assignments } from '../../features/class/records.ts';
import { PasteBox } from '../../features/reports/paste-box.tsx';
import { ClassReport } from '../../features/reports/class-report.tsx';
import {
  deletePupil,
  deleteReport,
  useReports,
  watchReports,
  type Pupil,
  type Report,
} from '../../features/reports/report.ts';
import { loadCatchUp } from '../../features/rooms/load-catch-up.ts';
import { href } from '../../platform/address.ts';
import { dateAt } from '../../platform/clock.ts';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { formatDate } from '../../shell/dates.ts';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { useItems } from '../../storage/items.ts';
import '../../shell/page-layout.css';
import './reports.css';

const t = portalText('pages/report');

function describe({ game, pupils, updatedAt }: Report): string {
  return t('details', { game, count: pupils.length, date: formatDate(dateAt(updatedAt)) });
}

function SavedReports({ reports }: { readonly reports: readonly Report[] }): ReactNode {
  if (reports.length === 0) {
    return <p>{t.rich('none', { a: (words) => <a href={href('create/')}>{words}</a> })}</p>;
  }
  return (
    <ul className="link-cards">
      {reports.map((report) => (
        <li key={report.id}>
          <a href={href(`report/?id=${encodeURIComponent(report.id)}`)}>
            <strong dir="auto">{report.name}</strong>
            <span>{describe(report)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

const show = (id: string | null): void => setSearchParam('id', id);

/** The kept reports, or the one that the address names, under a box for result links. */
function Reports(): ReactNode {
  const set = useItems(assignments);
  const all = useReports();
  const placeOf = (each: Report): string | undefined =>
    set?.find((assignment) => belongsTo(assignment, each))?.id;
  // A class's results have one screen, which is the class's own.
  const reports = set && all ? all.filter((each) => !placeOf(each)) : null;
  const id = useSearchParam('id');
  const [removing, setRemoving] = useState<Pupil | 'report' | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const report = reports?.find((each) => each.id === id);
  const rooms = useLoaded(loadCatchUp);
  const [place] = all?.filter((each) => each.id === id).map(placeOf) ?? [];
  useEffect(watchReports, []);

  async function remove(from: Report): Promise<void> {
    setRemoving(null);
    if (removing === 'report') {
      if (await deleteReport(from.id)) show(null);
    } else if (removing) {
      await deletePupil(from.id, removing);
    }
    heading.current?.focus();
  }

  return (
    <div className="page-column reports">
      <div className="reports-head">
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {report?.name ?? t('heading')}
        </h1>
        {report && <a href={href('report/')}>{t('all')}</a>}
        <p className="soft">{report ? describe(report) : t('lead')}</p>
      </div>
      {place && (
        <p>{t.rich('inClass', { a: (words) => <a href={assignmentHref(place)}>{words}</a> })}</p>
      )}
      {reports && id !== null && !report && !place && (
        <p className="reports-problem">{t('missing')}</p>
      )}
      {rooms && rooms !== 'failed' && <rooms.CatchUp reportId={id} />}
      <PasteBox ready={reports !== null} onAdded={show} />
      {reports && !report && <SavedReports reports={reports} />}
      {report && (
        <>
          <ClassReport
            key={report.id}
            results={report}
            renderAction={(pupil) => (
              <Button
                variant="quiet"
                shape="icon"
                aria-haspopup="dialog"
                aria-label={t('removePupil', { name: pupil.name })}
                onClick={() => setRemoving(pupil)}
              >
                <Trash2 size={16} />
              </Button>
            )}
          />
          <MoveReport report={report} />
          <div className="reports-head">
            <span className="soft">{t('keptNote')}</span>
            <Button aria-haspopup="dialog" onClick={() => setRemoving('report')}>
              {t('deleteReport')}
            </Button>
          </div>
        </>
      )}
      {report && removing && (
        <ConfirmDialog
          title={t('deleteTitle')}
          warning={t('deleteWarning', {
            name: removing === 'report' ? report.name : removing.name,
          })}
          cancelLabel={t('keep')}
          confirmLabel={t('delete')}
          accent="red"
          onCancel={() => setRemoving(null)}
          onConfirm={() => void remove(report)}
        />
      )}
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'teach',
  Content: Reports,
};
