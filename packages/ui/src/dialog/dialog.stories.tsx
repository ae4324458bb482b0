import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { Button } from '../button/button.tsx';
import { Dialog, type DialogProps } from './dialog.tsx';

function WithOpener(args: DialogProps): ReactNode {
  const [open, setOpen] = useState(args.open);
  const close = (): void => {
    setOpen(false);
    args.onClose();
  };
  const ok = (
    <Button variant="primary" onClick={close}>
      OK
    </Button>
  );
  return (
    <>
      <Button onClick={() => setOpen(true)}>Open</Button>
      <Dialog {...args} open={open} onClose={close} actions={ok} />
    </>
  );
}

const meta = {
  title: 'Components/Dialog',
  component: Dialog,
  args: { open: false, title: 'Time to guess', children: 'No flips are left.', onClose: fn() },
  render: (args) => <WithOpener key={String(args.open)} {...args} />,
  // An open modal would cover the whole docs page.
  parameters: { docs: { story: { inline: false, height: '20rem' } } },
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
export const Open: Story = { args: { open: true } };
export const Long: Story = {
  args: { open: true, children: 'A long body scrolls, and the actions stay in sight. '.repeat(60) },
};
