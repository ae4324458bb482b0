import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChanceChart, type ChancePoint } from './chance-chart.tsx';

const game = (chances: number[], best: Record<number, number> = {}): ChancePoint[] =>
  chances.map((chance, turn) => ({ label: turn ? `${turn}` : 'Start', chance, best: best[turn] }));

const meta = {
  title: 'Components/ChanceChart',
  component: ChanceChart,
  args: { points: game([0.098, 0.139, 0.06, 0.083, 0], { 2: 0.171 }) },
  parameters: { width: '30rem' },
  argTypes: {
    locale: { control: 'select', options: ['en-GB', 'en-US', 'es', 'fr', 'de', 'ar-EG'] },
  },
} satisfies Meta<typeof ChanceChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithAMistake: Story = {};

export const AWin: Story = { args: { points: game([0.098, 0.14, 0.17, 0.26, 0.33, 1]) } };

export const BeforeTheFirstTurn: Story = { args: { points: game([0.098]) } };
