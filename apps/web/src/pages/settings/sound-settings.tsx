import { feedback } from '@parlour/games/kit';
import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { canVibrate } from '../../platform/vibration.ts';
import { portalHost } from '../../shell/host.ts';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { settings, type Settings } from '../../storage/settings.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/settings');

function changeAndSample(changes: Partial<Settings>): void {
  settings.set(changes);
  feedback(portalHost, 'right');
}

export function SoundSettings(): ReactNode {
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
