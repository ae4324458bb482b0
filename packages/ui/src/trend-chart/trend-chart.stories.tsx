import type { Meta, StoryObj } from '@storybook/react-vite';
import { TrendChart } from './trend-chart.tsx';

const points = [4, 6, 5, 8, 7, 11, 9, 12, 14].map((value, n) => ({ label: `${n + 1} May`, value }));

const meta = {
  title: 'Components/TrendChart',
  component: TrendChart,
  args: { title: 'Level over time', points },
  argTypes: {
    locale: { control: 'select', options: ['en-GB', 'en-US', 'es', 'fr', 'de', 'ar-EG'] },
  },
} satisfies Meta<typeof TrendChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const OnePoint: Story = { args: { points: points.slice(0, 1) } };
export const WithMarks: Story = {
  args: { points: points.map((point, n) => ({ ...point, marked: n % 4 === 1 })) },
};
