import { FileText, ListChecks, PencilLine, Presentation, School, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../features/class/records.ts';
import { href } from '../../platform/address.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { useItems } from '../../storage/items.ts';
import '../../shell/page-layout.css';
import './teach.css';

const t = portalText('pages/teach');

const DOORS = [
  { path: 'class/', Icon: School, name: t('classes'), line: t('classesLine') },
  { path: 'create/', Icon: PencilLine, name: t('lists'), line: t('listsLine') },
  { path: 'print/', Icon: FileText, name: t('worksheets'), line: t('worksheetsLine') },
  { path: 'word/', Icon: Presentation, name: t('leadGroup'), line: t('leadGroupLine') },
  { path: 'host/', Icon: Users, name: t('room'), line: t('roomLine') },
  { path: 'report/', Icon: ListChecks, name: t('reports'), line: t('reportsLine') },
];

/** The way to everything for a teacher, with their own classes one tap away. */
function Teach(): ReactNode {
  const own = useItems(classes)?.filter(({ isArchived }) => !isArchived) ?? [];
  return (
    <div className="page-column teach">
      <h1>{t('heading')}</h1>
      <p className="soft">{t('lead')}</p>
      <div className="teach-classes">
        {own
          .sort((a, b) => a.name.localeCompare(b.name, t.locale, { numeric: true }))
          .map(({ id, name }) => (
            <a key={id} className="pl-button" data-variant="primary" href={href(`class/?id=${id}`)}>
              <bdi>{name}</bdi>
            </a>
          ))}
      </div>
      <ul className="link-cards teach-doors">
        {DOORS.map(({ path, Icon, name, line }) => (
          <li key={path}>
            <a href={href(path)}>
              <Icon size={28} />
              <strong>{name}</strong>
              <span>{line}</span>
            </a>
          </li>
        ))}
      </ul>
      <p>{t.rich('forPupils', { a: (words) => <a href={href('pupil/')}>{words}</a> })}</p>
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('lead'),
  section: 'teach',
  Content: Teach,
};
