import '@fontsource/fraunces/latin-600.css';
import type { Preview } from '@storybook/react-vite';
import { MotionProvider } from '../src/index.ts';

import.meta.glob('../src/*/*.css', { eager: true });

const stage = {
  padding: 'var(--pl-space-5)',
  background: 'var(--pl-ground)',
  color: 'var(--pl-text)',
  fontFamily: 'var(--pl-font-text)',
};

const preview: Preview = {
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  initialGlobals: { theme: 'night' },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', items: ['night', 'light'], dynamicTitle: true } },
  },
  decorators: [
    (Story, { globals }) => (
      <MotionProvider>
        <div data-parlour-theme={globals.theme} style={stage}>
          <Story />
        </div>
      </MotionProvider>
    ),
  ],
};

export default preview;
