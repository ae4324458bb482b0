import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { canVibrate } from '../../platform/vibration.ts';
import { feedback } from '../../play/feedback.ts';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { settings, type Settings } from '../../storage/settings.ts';

function changeAndSample(changes: Partial<Settings>): void {
  settings.set(changes);
  feedback('right');
}

export function SoundSettings(): ReactNode {
  const { sound, volume, vibration } = settings.use();
  const hydrated = useHydrated();
  const unsupported = hydrated && !canVibrate();
  const percent = Math.round(volume * 100);
  return (
    <section className="settings-group">
      <h2>Sound and touch</h2>
      <Switch
        label="Sound"
        checked={sound}
        disabled={!hydrated}
        onChange={(on) => changeAndSample({ sound: on })}
      />
      <label className="settings-volume">
        <span>Volume</span>
        <input
          type="range"
          min={0}
          max={100}
          step={10}
          value={percent}
          aria-valuetext={`${percent}%`}
          disabled={!hydrated || !sound}
          onChange={({ target }) => changeAndSample({ volume: target.valueAsNumber / 100 })}
        />
      </label>
      <div>
        <Switch
          label="Vibration"
          checked={vibration && !unsupported}
          disabled={!hydrated || unsupported}
          onChange={(on) => changeAndSample({ vibration: on })}
        />
        <p className="settings-note">
          {unsupported
            ? 'This browser cannot vibrate.'
            : 'A small buzz with each move, on a phone.'}
        </p>
      </div>
    </section>
  );
}
