import { Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { settings } from '../../storage/settings.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/settings');

const THEMES = [
  { value: 'night', label: t('night') },
  { value: 'light', label: t('light') },
  { value: 'system', label: t('system') },
] as const;

const TEXT_SIZES = [
  { value: 'normal', label: t('textNormal') },
  { value: 'large', label: t('textLarge') },
  { value: 'largest', label: t('textLargest') },
] as const;

export function LookSettings(): ReactNode {
  const { theme, motion, keyOrder, textSize = 'normal' } = useStore(settings);
  const disabled = !useHydrated();
  return (
    <section className="settings-group">
      <h2>{t('look')}</h2>
      <Segmented
        label={t('theme')}
        options={THEMES}
        value={theme}
        disabled={disabled}
        onChange={(chosen) => settings.set({ theme: chosen })}
      />
      <Segmented
        label={t('textSize')}
        options={TEXT_SIZES}
        value={textSize}
        disabled={disabled}
        onChange={(chosen) => settings.set({ textSize: chosen })}
      />
      <div>
        <Switch
          label={t('reduceMotion')}
          checked={motion === 'reduced'}
          disabled={disabled}
          onChange={(reduced) => settings.set({ motion: reduced ? 'reduced' : 'system' })}
        />
        <p className="settings-note">{t('motionNote')}</p>
      </div>
      <Switch
        label={t('alphabeticalKeys')}
        checked={keyOrder === 'alphabet'}
        disabled={disabled}
        onChange={(on) => settings.set({ keyOrder: on ? 'alphabet' : 'keyboard' })}
      />
    </section>
  );
}
