import { Button } from '@parlour/ui';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { updateNow, useOfflineState } from '../../shell/updates.ts';

const STATES = {
  preparing: 'Getting ready to play offline…',
  ready: 'Ready to play offline.',
  incomplete:
    'Not ready to play offline: some files could not be fetched or stored. Parlour tries again whenever you open it online.',
  unavailable:
    'Offline play is not available here. It needs an https address, and a browser that lets sites store files.',
};

const UPDATES = {
  checking: 'Checking…',
  reloading: 'Updating…',
  current: 'This is the latest version.',
  failed: 'No update could be fetched. Check your connection, or try again later.',
};

export function OfflineSettings(): ReactNode {
  const state = useOfflineState();
  const [update, setUpdate] = useState<keyof typeof UPDATES>();

  function check(): void {
    setUpdate('checking');
    void updateNow().then(setUpdate);
  }

  return (
    <section className="settings-group" aria-labelledby="offline-title">
      <h2 id="offline-title">Offline play</h2>
      <p className="settings-note">{STATES[state]}</p>
      {state !== 'unavailable' && (
        <div className="settings-update">
          <Button disabled={state === 'preparing'} onClick={check}>
            <RefreshCw size={18} />
            Check for updates
          </Button>
          <p aria-live="polite">{update && UPDATES[update]}</p>
        </div>
      )}
    </section>
  );
}
