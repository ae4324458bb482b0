import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { dismiss, useNotices } from './notify.ts';

export function Notices(): ReactNode {
  const notices = useNotices();
  return (
    <aside className="notices" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <div key={notice.text} className="notice">
          <p>{notice.text}</p>
          {notice.action && (
            <Button variant="secondary" onClick={notice.action.run}>
              {notice.action.label}
            </Button>
          )}
          <Button variant="quiet" onClick={() => dismiss(notice)}>
            Dismiss
          </Button>
        </div>
      ))}
    </aside>
  );
}
