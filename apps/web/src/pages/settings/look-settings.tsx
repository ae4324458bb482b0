import { Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { settings } from '../../storage/settings.ts';

const THEMES = [
  { value: 'night', label: 'Night' },
  { value: 'light', label: 'Light' },
  { value: 'system', label: 'Follow the system' },
] as const;

export function LookSettings(): ReactNode {
  const { theme, motion } = settings.use();
  const disabled = !useHydrated();
  return (
    <section className="settings-group">
      <h2>Look</h2>
      <Segmented
        label="Theme"
        options={THEMES}
        value={theme}
        disabled={disabled}
        onChange={(chosen) => settings.set({ theme: chosen })}
      />
      <div>
        <Switch
          label="Reduce motion"
          checked={motion === 'reduced'}
          disabled={disabled}
          onChange={(reduced) => settings.set({ motion: reduced ? 'reduced' : 'system' })}
        />
        <p className="settings-note">
          Nothing spins or flies. Your device’s own setting counts too.
        </p>
      </div>
    </section>
  );
}
