import { useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import '@parlour/ui/styles/qr-code.css';
import { useCallback, useState, type ReactNode } from 'react';
import {
  classes,
  classIdOf,
  lessons,
  ownId,
  type ClassRecord,
} from '../../features/class/records.ts';
import { loadCatchUp } from '../../features/rooms/load-catch-up.ts';
import { href } from '../../platform/address.ts';
import { useSearchParam } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { useItems } from '../../storage/items.ts';
import { AssignmentScreen } from './assignment.tsx';
import '../../shell/page-layout.css';
import './class.css';
import { Overview } from './overview.tsx';
import { Head, Link } from './parts.tsx';
import { PupilScreen } from './pupil.tsx';
import { NewClass } from './register-form.tsx';
import { RegisterScreen } from './register.tsx';
import { useClass } from './use-class.ts';

const t = portalText('class');

function ClassScreens({ record }: { readonly record: ClassRecord }): ReactNode {
  const open = useClass(record);
  const [view, pupil, work] = [
    useSearchParam('view'),
    useSearchParam('pupil'),
    useSearchParam('work'),
  ];
  if (!open) return <Head title={record.name} back={[{}, t('heading')]} />;
  const row = open.book.rows.find((each) => ownId(each.pupil.id) === pupil);
  const assignment = open.book.assignments.find(({ id }) => ownId(id) === work);
  if (row) return <PupilScreen open={open} row={row} />;
  if (assignment)
    return <AssignmentScreen key={assignment.id} open={open} assignment={assignment} />;
  return view === 'pupils' ? <RegisterScreen open={open} /> : <Overview open={open} />;
}

/** Fetches what pupils have done in a lesson's room since its host's page was closed. */
function RoomsCatchUp({ classId }: { readonly classId: string }): ReactNode {
  const own = (useItems(lessons) ?? [])
    .filter(({ assignment }) => classIdOf(assignment) === classId)
    .sort((a, b) => b.openedAt - a.openedAt);
  const hasLesson = own.length > 0;
  const rooms = useLoaded(useCallback(() => loadCatchUp(hasLesson), [hasLesson]));
  return rooms && rooms !== 'failed' && <rooms.CatchUp reportId={null} first={own} />;
}

function Shelf({ records }: { readonly records: readonly ClassRecord[] }): ReactNode {
  return (
    <ul className="class-shelf">
      {[...records]
        .sort((a, b) => a.name.localeCompare(b.name, t.locale, { numeric: true }))
        .map(({ id, name }) => (
          <li key={id}>
            <Link to={{ id }}>
              <bdi>{name}</bdi>
            </Link>
          </li>
        ))}
    </ul>
  );
}

function Classes(): ReactNode {
  const all = useItems(classes);
  const id = useSearchParam('id');
  const [isAdding, setAdding] = useState(false);
  const record = all?.find((each) => each.id === id);
  const archived = all?.filter(({ isArchived }) => isArchived) ?? [];

  return (
    <div className="page-column class">
      {record ? (
        <ClassScreens key={record.id} record={record} />
      ) : (
        <>
          <Head title={t('heading')}>
            <Button
              variant="primary"
              aria-haspopup="dialog"
              disabled={!all}
              onClick={() => setAdding(true)}
            >
              {t('newClass')}
            </Button>
          </Head>
          <p className="soft">{t('lead')}</p>
          {all && id !== null && !isAdding && <p className="class-problem">{t('missingClass')}</p>}
          {all && all.length > archived.length && (
            <Shelf records={all.filter(({ isArchived }) => !isArchived)} />
          )}
          {archived.length > 0 && (
            <details>
              <summary>{t('archived')}</summary>
              <Shelf records={archived} />
            </details>
          )}
          <p>{t.rich('forPupils', { a: (words) => <a href={href('pupil/')}>{words}</a> })}</p>
        </>
      )}
      {record && <RoomsCatchUp classId={record.id} />}
      {isAdding && <NewClass onClose={() => setAdding(false)} />}
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('lead'),
  section: 'teach',
  Content: Classes,
};
