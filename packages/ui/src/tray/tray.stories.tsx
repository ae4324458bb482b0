import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { Die } from '../die/die.tsx';
import { NumberCard, type NumberCardProps } from '../number-card/number-card.tsx';
import { Tray } from './tray.tsx';

const cards = (
  length: number,
  states: Record<number, NumberCardProps['state']> = {},
): ReactNode[] =>
  Array.from({ length }, (_, i) => <NumberCard key={i} value={i + 1} state={states[i + 1]} />);

const meta = {
  title: 'Components/Tray',
  component: Tray,
  args: {
    cards: cards(9),
    children: [<Die key="first" value={3} />, <Die key="second" value={5} />],
    oneRow: false,
  },
  argTypes: { cards: { control: false }, children: { control: false } },
  parameters: { width: '44rem' },
} satisfies Meta<typeof Tray>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NineCards: Story = {};

export const TenCards: Story = { args: { cards: cards(10) } };

export const TwelveCards: Story = { args: { cards: cards(12) } };

export const MidTurn: Story = {
  args: { cards: cards(9, { 2: 'flipped', 4: 'shut', 6: 'flipped', 9: 'shut' }) },
};

export const OnAPhone: Story = { args: { cards: cards(12) }, parameters: { width: '22rem' } };
export const FillingAScreen: Story = { args: { fill: true } };
