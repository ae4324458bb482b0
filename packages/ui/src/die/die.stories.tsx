import type { Meta, StoryObj } from '@storybook/react-vite';
import { Die } from './die.tsx';
import SixDice from './every-face.example.tsx';
import sixDiceSource from './every-face.example.tsx?raw';

const meta = {
  title: 'Components/Die',
  component: Die,
  args: { value: 5, rolling: false },
  argTypes: { value: { control: 'inline-radio', options: [null, 1, 2, 3, 4, 5, 6] } },
} satisfies Meta<typeof Die>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Rolled: Story = {};

export const NotRolled: Story = { args: { value: null } };

/** Switch `rolling` off and on to throw it again. */
export const Rolling: Story = { args: { rolling: true } };

export const EveryFace: Story = {
  parameters: {
    example: { component: SixDice, source: sixDiceSource },
    controls: { include: ['rolling'] },
  },
};
export const Translated: Story = {
  args: { lang: 'fr', labels: { rolled: ({ value }) => `Dé : ${value}` } },
};
