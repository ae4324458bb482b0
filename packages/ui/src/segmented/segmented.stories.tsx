import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Segmented } from './segmented.tsx';

const meta = {
  title: 'Components/Segmented',
  component: Segmented,
  args: {
    label: 'Cards',
    options: [9, 10, 12].map((value) => ({ value, label: `${value} cards` })),
    value: 9,
    onChange: fn(),
  },
  parameters: { state: { value: 'onChange' } },
  argTypes: { value: { control: 'inline-radio', options: [9, 10, 12] } },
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
