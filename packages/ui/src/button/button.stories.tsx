import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Button } from './button.tsx';

const meta = {
  title: 'Components/Button',
  component: Button,
  args: { children: 'Roll Dice', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {
  args: { variant: 'primary' },
  async play({ canvas, userEvent, args }) {
    await userEvent.dblClick(canvas.getByRole('button'));
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};
export const Secondary: Story = {};
export const Quiet: Story = { args: { variant: 'quiet' } };
export const Icon: Story = { args: { shape: 'icon', 'aria-label': 'How to play', children: '?' } };
export const Disabled: Story = { args: { disabled: true } };
export const Pending: Story = {
  render: (args) => <Button {...args} variant="primary" data-pending="" />,
};
export const Link: Story = {
  render: () => (
    <a className="pl-button" data-variant="primary" href="#play">
      Play
    </a>
  ),
};
