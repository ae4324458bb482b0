import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Announcer } from './announcer.tsx';

const meta = {
  title: 'Components/Announcer',
  component: Announcer,
  parameters: {
    note: 'There is nothing to see. With a screen reader on, change the message to hear it.',
  },
} satisfies Meta<typeof Announcer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Speaking: Story = {
  args: { message: { id: 1, text: 'You rolled 7.' } },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('You rolled 7.');
  },
};
export const Silent: Story = { args: { message: null } };
