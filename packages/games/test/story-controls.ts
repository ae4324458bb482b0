import type { ArgTypes } from '@storybook/react-vite';
import { fn } from 'storybook/test';

/** The args that every game's stories start from. */
export const gameArgs = { seed: 'parlour', onMove: fn(), onEnd: fn() };

/** The controls that every game shares. Props that are read once, or hold functions, have none. */
export const gameArgTypes = {
  seed: { control: 'text' },
  options: { control: 'object' },
  daily: { control: 'text' },
  hints: { control: 'boolean' },
  theme: { control: 'inline-radio', options: ['night', 'light'] },
  sound: { control: 'boolean' },
  onMove: { control: false },
  onEnd: { control: false },
  deal: { control: false },
  defaultSave: { control: false },
  messages: { control: false },
  store: { control: false },
  ownsPage: { control: false },
} satisfies ArgTypes;
