import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { Stepper, type StepperProps } from './stepper.tsx';

function Live(args: StepperProps): ReactNode {
  const [value, setValue] = useState(args.value);
  return <Stepper {...args} value={value} onChange={setValue} />;
}

const meta = {
  title: 'Components/Stepper',
  component: Stepper,
  args: { value: 0, count: 12, onChange: fn() },
  render: (args) => <Live key={args.value} {...args} />,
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
