import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { Switch, type SwitchProps } from './switch.tsx';

function Live(args: SwitchProps): ReactNode {
  const [checked, setChecked] = useState(args.checked);
  return <Switch {...args} checked={checked} onChange={setChecked} />;
}

const meta = {
  title: 'Components/Switch',
  component: Switch,
  args: { label: 'Sound', checked: false, onChange: fn() },
  render: (args) => <Live key={String(args.checked)} {...args} />,
} satisfies Meta<typeof Switch>;
export default meta;
type Story = StoryObj<typeof meta>;

export const On: Story = { args: { checked: true } };
export const Off: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('switch'));
    await expect(canvas.getByRole('switch')).toBeChecked();
    await userEvent.click(canvas.getByRole('switch'));
  },
};
export const Disabled: Story = { args: { disabled: true } };
