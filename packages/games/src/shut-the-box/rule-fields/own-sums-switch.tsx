import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import { useId, type ReactNode } from 'react';
import { useHost, usePreference } from '../../kit/index.ts';
import { shutTheBoxAids } from '../choices.ts';
import { catalogue } from '../../locales/catalogue.ts';
import './rule-fields.css';

/** "I do the sums", which applies at once. */
export function OwnSumsSwitch(): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('shut-the-box/rule-fields'));
  const noteId = useId();
  return (
    <div className="box-rule-fields">
      <Switch
        label={t('ownSums')}
        aria-describedby={noteId}
        checked={usePreference(shutTheBoxAids).ownSums}
        onChange={(ownSums) => host.preference(shutTheBoxAids).set({ ownSums })}
      />
      <p id={noteId} className="soft">
        {t('ownSumsNote')}
      </p>
    </div>
  );
}
