import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Button } from './button.tsx';
import ButtonLink from './link.example.tsx';
import buttonLinkSource from './link.example.tsx?raw';
import SlowButton from './pending.example.tsx';
import slowButtonSource from './pending.example.tsx?raw';

const meta = {
  title: 'Components/Button',
  component: Button,
  args: { children: 'Roll Dice', onClick: fn() },
  argTypes: { children: { control: 'text' } },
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
  parameters: {
    example: { component: SlowButton, source: slowButtonSource },
    controls: { include: [] },
  },
};
export const Link: Story = {
  parameters: {
    example: { component: ButtonLink, source: buttonLinkSource },
    controls: { include: [] },
  },
};
