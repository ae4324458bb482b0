import type { ReactNode } from 'react';
import { useServerStatus } from '../../features/logs/server-status.tsx';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import './privacy.css';

const t = portalText('pages/privacy');

/** What a server keeps to unless it is told otherwise. */
const DEFAULT_KEEP_DAYS = 400;

function Privacy(): ReactNode {
  const status = useServerStatus();
  const days = typeof status === 'object' ? status.keepDays : DEFAULT_KEEP_DAYS;
  const sections = [
    [t('device'), t('deviceText')],
    [t('rooms'), t('roomsText'), t('roomsKept', { days })],
    [t('tables'), t('tablesText'), t('tablesKept', { days })],
    [t('classes'), t('classesText'), t('classesKept', { days })],
    [t('devices'), t('devicesText'), t('devicesKept', { days })],
    [t('server'), t('serverText', { days })],
  ];
  return (
    <div className="privacy">
      <h1>{t('heading')}</h1>
      <p>{status === 'static-site' ? t('noServer') : t('lead')}</p>
      {sections.map(([heading, text, kept]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <p>{text}</p>
          {kept && <p className="soft">{kept}</p>}
        </section>
      ))}
    </div>
  );
}

export const page: Page = { title: t('title'), description: t('description'), Content: Privacy };
