import { Button } from '@parlour/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import './notices.css';
import { dismiss, useNotices, type Notice } from './notify.ts';
import { portalText } from './text.ts';

const t = portalText('shell');

const LABELS = { warning: t('notices'), news: t('updates') };

export function Notices({ kind }: Pick<Notice, 'kind'>): ReactNode {
  const notices = useNotices().filter((notice) => notice.kind === kind);
  return (
    <aside className="notices" data-kind={kind} aria-label={LABELS[kind]} aria-live="polite">
      {notices.map((notice) => (
        <div
          key={notice.text}
          className="notice"
          data-offer={notice.lang}
          data-passing={notice.autoDismiss ? '' : undefined}
        >
          <p lang={notice.lang}>{notice.text}</p>
          {notice.action && (
            <Button variant="secondary" lang={notice.lang} onClick={notice.action.run}>
              {notice.action.label}
            </Button>
          )}
          {!notice.autoDismiss && (
            <Button
              variant="quiet"
              shape="icon"
              aria-label={t('dismiss')}
              onClick={() => dismiss(notice)}
            >
              <X />
            </Button>
          )}
        </div>
      ))}
    </aside>
  );
}
