import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { FlipCell } from './flip-cell.tsx';
import FlippingCell from './flipping.example.tsx';
import flippingCellSource from './flipping.example.tsx?raw';

const meta = {
  title: 'Components/FlipCell',
  component: FlipCell,
  args: { kind: 'hidden', char: 'P', onFlip: fn() },
  argTypes: {
    lang: { control: 'select', options: ['en', 'tr', 'el'] },
    tabIndex: { control: { type: 'range', min: -1, max: 0 } },
    delay: { control: { type: 'range', min: 0, max: 1000 } },
  },
} satisfies Meta<typeof FlipCell>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Hidden: Story = {};
export const Shown: Story = { args: { kind: 'shown' } };
export const Empty: Story = { args: { kind: 'empty' } };
export const Typed: Story = { args: { typed: 'b' } };
export const Mismatch: Story = { args: { kind: 'shown', typed: 'b', mismatch: true } };

export const Flipping: Story = {
  parameters: {
    example: { component: FlippingCell, source: flippingCellSource },
    controls: { include: ['char', 'delay'] },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hidden letter' }));
    await expect(canvas.getByRole('button', { name: 'P' })).toHaveFocus();
  },
};
