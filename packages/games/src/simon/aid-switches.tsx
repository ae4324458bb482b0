import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { usePreference, useReady, useSession } from '../kit/index.ts';
import { interrupt } from './attention.ts';
import { simonCatalogue } from './catalogue.ts';
import { aidsSpec } from './choices.ts';
import { continueSoon } from './effects.ts';
import type { SimonScreenTypes } from './types.ts';

export function AidSwitches(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const { host, store } = session;
  const t = host.text(simonCatalogue);
  const { autoContinue, readOut } = usePreference(aidsSpec);
  const ready = useReady();
  const phase = (): string | undefined => store.getState().round?.view.phase;
  return (
    <div className="simon-aids">
      <Switch
        label={t('autoContinue')}
        checked={autoContinue}
        disabled={!ready}
        onChange={(on) => {
          host.preference(aidsSpec).set({ autoContinue: on });
          if (!on || phase() !== 'cleared') return;
          session.transient.reset();
          continueSoon(session);
        }}
      />
      <Switch
        label={t('readOut')}
        title={t('readOutNote')}
        checked={readOut}
        disabled={!ready}
        onChange={(on) => {
          host.preference(aidsSpec).set({ readOut: on });
          if (phase() === 'showing') interrupt(session);
        }}
      />
    </div>
  );
}
