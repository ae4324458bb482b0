import { HostContext } from '@parlour/games/kit';
import type { Meta } from '@storybook/react-vite';
import '@parlour/games/styles/kit/layout.css';
import base from '../src/shell/base.css?inline';
import { portalHost } from '../src/shell/host.ts';

/**
 * What the stories of the portal's screens share. No package exports a screen, so there is no code
 * to copy. The portal's base styles leave with the story, as they would restyle the other pages.
 */
export const screenStory = {
  parameters: {
    controls: { disable: true },
    docs: { codePanel: false, source: { transform: (): string => '' } },
  },
  decorators: [
    (Story) => (
      <HostContext.Provider value={portalHost}>
        <style>{base}</style>
        <Story />
      </HostContext.Provider>
    ),
  ],
} satisfies Meta;
