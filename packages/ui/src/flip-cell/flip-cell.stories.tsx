import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { FlipCell, type FlipCellProps } from './flip-cell.tsx';

function Live(args: FlipCellProps): ReactNode {
  const [kind, setKind] = useState(args.kind);
  return <FlipCell {...args} kind={kind} onFlip={() => setKind('shown')} />;
}

const meta = {
  title: 'Components/FlipCell',
  component: FlipCell,
  args: { kind: 'hidden', char: 'P' },
  render: (args) => <Live key={args.kind} {...args} />,
} satisfies Meta<typeof FlipCell>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Hidden: Story = {};
export const Shown: Story = { args: { kind: 'shown' } };
export const Empty: Story = { args: { kind: 'empty' } };
export const Flipping: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hidden letter' }));
    await expect(canvas.getByRole('button', { name: 'P' })).toHaveFocus();
  },
};
