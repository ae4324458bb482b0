import type { Meta, StoryObj } from '@storybook/react-vite';
import { GuessesLeft } from './guesses-left.tsx';

const meta = {
  title: 'Components/GuessesLeft',
  component: GuessesLeft,
  args: { left: 4, total: 4 },
  argTypes: {
    left: { control: { type: 'range', min: 0, max: 12 } },
    total: { control: { type: 'range', min: 1, max: 12 } },
  },
} satisfies Meta<typeof GuessesLeft>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Full: Story = {};
export const LastGuess: Story = { args: { left: 1 } };
export const NoneLeft: Story = { args: { left: 0 } };
export const Translated: Story = {
  args: { left: 5, total: 8, lang: 'fr', labels: { left: ({ left }) => `Essais : ${left}` } },
};
