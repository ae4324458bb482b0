import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Dialog } from './dialog.tsx';
import DialogWithOpener from './with-opener.example.tsx';
import dialogWithOpenerSource from './with-opener.example.tsx?raw';

const meta = {
  title: 'Components/Dialog',
  component: Dialog,
  args: { open: false, title: 'Time to guess', children: 'No flips are left.', onClose: fn() },
  argTypes: {
    children: { control: 'text' },
    actions: { control: false },
    onClose: { control: false },
  },
  parameters: {
    example: { component: DialogWithOpener, source: dialogWithOpenerSource },
    restartOn: 'open',
    controls: { include: ['open', 'title', 'children', 'labels', 'onClose', 'actions'] },
  },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Closed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Open' }));
    await userEvent.click(canvas.getByRole('button', { name: 'OK' }));
    await expect(canvas.getByRole('button', { name: 'Open' })).toHaveFocus();
  },
};
// An open modal would cover the docs page, or in a frame take its focus and so scroll it.
export const Open: Story = { args: { open: true }, tags: ['!autodocs'] };
export const Long: Story = {
  tags: ['!autodocs'],
  args: { open: true, children: 'A long body scrolls, and the actions stay in sight. '.repeat(60) },
};
