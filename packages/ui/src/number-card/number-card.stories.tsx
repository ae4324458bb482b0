import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { NumberCard } from './number-card.tsx';
import TurningCard from './turning.example.tsx';
import turningCardSource from './turning.example.tsx?raw';

const meta = {
  title: 'Components/NumberCard',
  component: NumberCard,
  args: { value: 7, state: 'open', hinted: false, onClick: fn() },
  argTypes: { value: { control: { type: 'range', min: 1, max: 12 } } },
} satisfies Meta<typeof NumberCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Flipped: Story = { args: { state: 'flipped' } };

export const Shut: Story = { args: { state: 'shut' } };

export const Hinted: Story = { args: { hinted: true } };

export const Turning: Story = {
  parameters: {
    example: { component: TurningCard, source: turningCardSource },
    controls: { include: ['value', 'hinted'] },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { pressed: false }));
    await expect(canvas.getByRole('button')).toHaveAttribute('aria-pressed', 'true');
  },
};
