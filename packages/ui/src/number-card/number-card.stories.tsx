import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { NumberCard } from './number-card.tsx';

const meta = {
  title: 'Components/NumberCard',
  component: NumberCard,
  args: { value: 7, state: 'open', hinted: false, onClick: fn() },
} satisfies Meta<typeof NumberCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Flipped: Story = { args: { state: 'flipped' } };

export const Shut: Story = { args: { state: 'shut' } };

export const Hinted: Story = { args: { hinted: true } };

export const Turning: Story = {
  render: function Turning(args) {
    const [flipped, setFlipped] = useState(false);
    return (
      <NumberCard
        {...args}
        state={flipped ? 'flipped' : 'open'}
        onClick={() => setFlipped(!flipped)}
      />
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { pressed: false }));
    await expect(canvas.getByRole('button')).toHaveAttribute('aria-pressed', 'true');
  },
};
