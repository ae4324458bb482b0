import '@fontsource/fraunces/latin-600.css';
import type { Preview, StoryContext } from '@storybook/react-vite';
import { MotionProvider } from '@parlour/ui';
import { withDeclaredProps } from '../src/declared-props.ts';
import { planOf } from '../src/snippets/plan.ts';
import { snippetOf } from '../src/snippets/snippet.ts';
import { renderStory } from '../src/story-view.tsx';
import './preview.css';
import { theme } from './theme.ts';

import.meta.glob('../../../packages/ui/src/*/*.css', { eager: true });

const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const preview: Preview = {
  tags: ['autodocs'],
  render: renderStory,
  argTypesEnhancers: [withDeclaredProps],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error', options: { runOnly: AXE_TAGS } },
    controls: { expanded: true, exclude: ['ref'], disableSaveFromUI: true },
    docs: {
      theme,
      codePanel: true,
      source: {
        type: 'dynamic',
        language: 'tsx',
        transform: (_: string, context: StoryContext) => snippetOf(planOf(context)),
      },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Design tokens',
          'Theme playground',
          'Games',
          'Components',
          'Portal',
        ],
      },
    },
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
