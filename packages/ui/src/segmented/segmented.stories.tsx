import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { Segmented, type SegmentedProps } from './segmented.tsx';

function Live(args: SegmentedProps<string | number | null>): ReactNode {
  const [value, setValue] = useState(args.value);
  return <Segmented {...args} value={value} onChange={setValue} />;
}

const meta = {
  title: 'Components/Segmented',
  component: Segmented,
  args: {
    label: 'Cards',
    options: [9, 10, 12].map((value) => ({ value, label: `${value} cards` })),
    value: 9,
    onChange: fn(),
  },
  render: (args) => <Live key={args.value} {...args} />,
} satisfies Meta<typeof Segmented>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Labelled: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('radio', { name: '12 cards' }));
    await expect(canvas.getByRole('radio', { name: '12 cards' })).toBeChecked();
  },
};
export const HiddenLabel: Story = { args: { hideLabel: true } };
export const Disabled: Story = { args: { disabled: true } };
