import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameArgs, gameArgTypes } from '../../test/story-controls.ts';
import { SpellGame } from './index.ts';

const meta = {
  title: 'Games/Spell it',
  component: SpellGame,
  args: gameArgs,
  argTypes: { ...gameArgTypes, daily: { control: false } },
  parameters: { types: 'SpellTypes' },
} satisfies Meta<typeof SpellGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};

export const FromClues: Story = {
  args: {
    options: {
      prompt: 'clue',
      words: [
        { text: 'necessary', clue: 'Needed' },
        { text: 'separate', clue: 'Apart from the rest' },
      ],
    },
  },
};
