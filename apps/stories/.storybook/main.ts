import type { StorybookConfig } from '@storybook/react-vite';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, mergeConfig } from 'vite';
import { compileMessages } from '../../../packages/games/scripts/compile-messages.ts';
import { manualExamples } from './manual.ts';
import { propTypes } from './prop-types.ts';

const fonts = new URL('.', import.meta.resolve('@fontsource/fraunces'));

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: [
    '../src/pages/*.mdx',
    '../../../packages/*/src/**/*.stories.tsx',
    '../../web/src/**/*.stories.tsx',
  ],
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
    mergeConfig(base, {
      plugins: [compileMessages(), manualExamples(), propTypes()],
      resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
      // A snippet prints the functions among a story's args from their own text. See scripts/minify.js.
      build: { minify: false, license: { fileName: 'licenses.txt' } },
    }),
};

export default config;
