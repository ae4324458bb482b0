import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { usePreference, useReady, useSession } from '../kit/index.ts';
import { interrupt } from './attention.ts';
import { catalogue } from '../locales/catalogue.ts';
import { aidsSpec, autoContinueField } from './choices.ts';
import { continueSoon } from './effects.ts';
import type { SimonScreenTypes } from './types.ts';

export function AidSwitches(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const { host, store } = session;
  const t = host.text(catalogue('simon'));
  const aids = usePreference(aidsSpec);
  const field = useStore(store, autoContinueField);
  const ready = useReady();
  const phase = (): string | undefined => store.getState().round?.view.phase;
  return (
    <div className="simon-aids">
      <Switch
        label={t('autoContinue')}
        checked={aids[field]}
        disabled={!ready}
        onChange={(on) => {
          host.preference(aidsSpec).set({ [field]: on });
          if (!on || phase() !== 'cleared') return;
          session.transient.reset();
          continueSoon(session);
        }}
      />
      <Switch
        label={t('readOut')}
        title={t('readOutNote')}
        checked={aids.readOut}
        disabled={!ready}
        onChange={(on) => {
          host.preference(aidsSpec).set({ readOut: on });
          if (phase() === 'showing') interrupt(session);
        }}
      />
    </div>
  );
}
