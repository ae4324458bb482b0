import { feedback } from '@parlour/games/kit';
import { Button, Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { canVibrate } from '../../platform/device.ts';
import { portalHost } from '../../shell/host.ts';
import { useHydrated } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { updateNow, useOfflineState } from '../../shell/updates.ts';
import { settings, type Settings } from '../../storage/preferences.ts';
import { DataSettings } from './data-settings.tsx';
import { DeviceSettings } from './device-settings.tsx';
import './settings.css';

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

function LookSettings(): ReactNode {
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

function changeAndSample(changes: Partial<Settings>): void {
  settings.set(changes);
  feedback(portalHost, 'right');
}

function SoundSettings(): ReactNode {
  const { sound, volume, vibration } = useStore(settings);
  const hydrated = useHydrated();
  const unsupported = hydrated && !canVibrate();
  const percent = Math.round(volume * 100);
  return (
    <section className="settings-group">
      <h2>{t('soundAndTouch')}</h2>
      <Switch
        label={t('sound')}
        checked={sound}
        disabled={!hydrated}
        onChange={(on) => changeAndSample({ sound: on })}
      />
      <label className="settings-volume">
        <span>{t('volume')}</span>
        <input
          type="range"
          min={0}
          max={100}
          step={10}
          value={percent}
          aria-valuetext={t('percent', { volume })}
          disabled={!hydrated || !sound}
          onChange={({ target }) => changeAndSample({ volume: target.valueAsNumber / 100 })}
        />
      </label>
      <div>
        <Switch
          label={t('vibration')}
          checked={vibration && !unsupported}
          disabled={!hydrated || unsupported}
          onChange={(on) => changeAndSample({ vibration: on })}
        />
        <p className="settings-note">{unsupported ? t('cannotVibrate') : t('vibrationNote')}</p>
      </div>
    </section>
  );
}

type Update = 'checking' | Awaited<ReturnType<typeof updateNow>>;

function OfflineSettings(): ReactNode {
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

function SettingsPage(): ReactNode {
  return (
    <div className="settings stack">
      <h1>{t('heading')}</h1>
      <LookSettings />
      <SoundSettings />
      <DeviceSettings />
      <DataSettings />
      <OfflineSettings />
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'settings',
  Content: SettingsPage,
};
