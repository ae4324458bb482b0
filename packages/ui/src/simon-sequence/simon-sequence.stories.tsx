import type { Meta, StoryObj } from '@storybook/react-vite';
import { SimonSequence } from './simon-sequence.tsx';

const meta = {
  title: 'Components/SimonSequence',
  component: SimonSequence,
  args: { pads: ['green', 'red', 'red', 'blue', 'yellow', 'green', 'blue'] },
  argTypes: {
    current: { control: { type: 'range', min: 0, max: 6 } },
    brokeAt: { control: { type: 'range', min: 0, max: 6 } },
  },
} satisfies Meta<typeof SimonSequence>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const Replaying: Story = { args: { current: 3 } };
export const Broken: Story = { args: { brokeAt: 4 } };
