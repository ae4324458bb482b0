import type { StorybookConfig } from '@storybook/react-vite';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, mergeConfig } from 'vite';

const fonts = new URL('.', import.meta.resolve('@fontsource/fraunces'));

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./pages/*.mdx', '../src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    './public',
    {
      from: fileURLToPath(new URL('files/fraunces-latin-600-normal.woff2', fonts)),
      to: 'fraunces.woff2',
    },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, disableProjectJson: true },
  features: {
    backgrounds: false,
    menuOnboardingChecklist: false,
    sidebarOnboardingChecklist: false,
  },
  viteFinal: (base) =>
    mergeConfig(base, { resolve: { conditions: ['parlour-source', ...defaultClientConditions] } }),
};

export default config;
