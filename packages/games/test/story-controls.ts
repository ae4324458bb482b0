import type { ArgTypes } from '@storybook/react-vite';
import { fn } from 'storybook/test';

/** The args that every game's stories start from. */
export const gameArgs = { seed: 'parlour', onMove: fn(), onEnd: fn() };

/** The props that every game shares. Those that are read once, or hold functions, have no control. */
export const gameArgTypes = {
  seed: { control: 'text', description: 'The same seed always deals the same rounds.' },
  options: { control: 'object', description: 'Core’s options. Without them, the player chooses.' },
  theme: {
    control: 'inline-radio',
    options: ['night', 'light'],
    description: 'The default is the theme around it.',
  },
  sound: { control: 'boolean', description: 'Whether sound is on. The player can change it.' },
  onMove: { control: false, description: 'Called with the save after each accepted move.' },
  onEnd: {
    control: false,
    description: 'Called with the status, the view and the save at the end of a round.',
  },
  defaultSave: { control: false, description: 'A save to go on with.' },
  messages: { control: false, description: 'Another language, or other words.' },
  store: { control: false, description: 'The app’s own round store.' },
  ownsPage: {
    control: false,
    description: 'Takes keys from the whole page, not only while it has the focus.',
  },
} satisfies ArgTypes;
