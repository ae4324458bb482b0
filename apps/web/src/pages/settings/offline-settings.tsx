import { Button } from '@parlour/ui';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { updateNow, useOfflineState } from '../../shell/updates.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/settings');

type Update = 'checking' | Awaited<ReturnType<typeof updateNow>>;

export function OfflineSettings(): ReactNode {
  const state = useOfflineState();
  const [update, setUpdate] = useState<Update>();

  function check(): void {
    setUpdate('checking');
    void updateNow().then(setUpdate);
  }

  return (
    <section className="settings-group" aria-labelledby="offline-title">
      <h2 id="offline-title">{t('offline')}</h2>
      <p className="settings-note">{t('offlineState', { state })}</p>
      {state !== 'unavailable' && (
        <div className="settings-update">
          <Button disabled={state === 'preparing'} onClick={check}>
            <RefreshCw size={18} />
            {t('checkForUpdates')}
          </Button>
          <p aria-live="polite">{update && t('updateOutcome', { update })}</p>
        </div>
      )}
    </section>
  );
}
