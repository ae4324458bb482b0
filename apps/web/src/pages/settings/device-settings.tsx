import { useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { MonitorSmartphone } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { useHydrated } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { useIsLinked } from '../../storage/link.ts';
import './settings.css';

const shellText = portalText('shell');
const t = portalText('pages/settings');

const loadPanel = (): Promise<typeof import('../../features/sync/panel.tsx')> =>
  import('../../features/sync/panel.tsx');

/** Until the player asks to link a device, this fetches nothing and sends nothing. */
export function DeviceSettings(): ReactNode {
  const isLinked = useIsLinked();
  const [isInviting, setInviting] = useState(false);
  const invite = useRef<HTMLButtonElement>(null);
  const loaded = useLoaded(isLinked || isInviting ? loadPanel : null);
  const parts = loaded === 'failed' ? undefined : loaded;
  return (
    <section className="settings-group" id="devices" aria-labelledby="devices-title">
      <h2 id="devices-title">{t('devices')}</h2>
      <p className="settings-note">{t('devicesNote')}</p>
      <div className="data-buttons">
        <Button
          ref={invite}
          variant="primary"
          aria-haspopup="dialog"
          disabled={!useHydrated()}
          onClick={() => setInviting(true)}
        >
          <MonitorSmartphone size={18} />
          {t('linkAnother')}
        </Button>
        <a className="pl-button" data-variant="secondary" href={href('link/')}>
          {t('enterKey')}
        </a>
      </div>
      {loaded === 'failed' && <p role="alert">{shellText('notLoaded')}</p>}
      {parts && isLinked && (
        <parts.Panel
          onKeyChanged={() => setInviting(true)}
          onUnlinked={() => invite.current?.focus()}
        />
      )}
      {parts && isInviting && <parts.Invitation onClose={() => setInviting(false)} />}
    </section>
  );
}
