import type { ReactNode } from 'react';
import type { Page } from '../../shell/page.ts';
import { DataSettings } from './data-settings.tsx';
import { LookSettings } from './look-settings.tsx';
import { OfflineSettings } from './offline-settings.tsx';
import './settings.css';
import { SoundSettings } from './sound-settings.tsx';

function Settings(): ReactNode {
  return (
    <div className="settings stack">
      <h1>Settings</h1>
      <LookSettings />
      <SoundSettings />
      <DataSettings />
      <OfflineSettings />
    </div>
  );
}

export const page: Page = {
  title: 'Settings · Parlour',
  description: 'Choose the theme, sound and motion, and back up your progress.',
  section: 'settings',
  Content: Settings,
};
