import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stepper } from './stepper.tsx';

const meta = {
  title: 'Components/Stepper',
  component: Stepper,
  args: { value: 0, count: 12, onChange: fn() },
  parameters: { state: { value: 'onChange' } },
  argTypes: {
    value: { control: { type: 'range', min: 0, max: 29 } },
    count: { control: { type: 'range', min: 1, max: 30 } },
    children: { control: 'text' },
  },
} satisfies Meta<typeof Stepper>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtTheStart: Story = {};
export const InTheMiddle: Story = {
  args: { value: 4 },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Next' }));
    await expect(canvas.getByText('6 of 12')).toBeVisible();
  },
};
export const AtTheEnd: Story = { args: { value: 11 } };
