import '@fontsource/fraunces/latin-600.css';
import type { Preview } from '@storybook/react-vite';
import { MotionProvider } from '../src/index.ts';
import './preview.css';
import { theme } from './theme.ts';

import.meta.glob('../src/*/*.css', { eager: true });

const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error', options: { runOnly: AXE_TAGS } },
    controls: { expanded: true, exclude: ['ref'], disableSaveFromUI: true },
    docs: { theme, codePanel: true },
    options: { storySort: { order: ['Introduction', 'Design tokens', 'Games', 'Components'] } },
  },
  initialGlobals: { theme: 'night', accent: 'yellow', motion: 'full' },
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'night', title: 'Night', icon: 'moon' },
          { value: 'light', title: 'Light', icon: 'sun' },
        ],
      },
    },
    accent: {
      description: 'Accent',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: ['Yellow', 'Blue', 'Green', 'Red'].map((title) => ({
          value: title.toLowerCase(),
          title,
        })),
      },
    },
    motion: {
      description: 'Motion',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'full', title: 'Full motion', icon: 'play' },
          { value: 'reduced', title: 'Reduced motion', icon: 'stop' },
        ],
      },
    },
  },
  decorators: [
    (Story, { globals, viewMode }) => (
      <MotionProvider still={globals.motion === 'reduced'}>
        <div
          className="stage"
          data-view={viewMode}
          data-parlour-theme={globals.theme}
          data-parlour-accent={globals.accent}
          data-parlour-motion={globals.motion}
        >
          <Story />
        </div>
      </MotionProvider>
    ),
  ],
};

export default preview;
