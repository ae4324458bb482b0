import type { ReactNode } from 'react';
import type { Page } from '../../shell/page.ts';
import { DataSettings } from './data-settings.tsx';
import { LookSettings } from './look-settings.tsx';
import { OfflineSettings } from './offline-settings.tsx';
import './settings.css';
import { SoundSettings } from './sound-settings.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/settings');

function Settings(): ReactNode {
  return (
    <div className="settings stack">
      <h1>{t('heading')}</h1>
      <LookSettings />
      <SoundSettings />
      <DataSettings />
      <OfflineSettings />
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'settings',
  Content: Settings,
};
