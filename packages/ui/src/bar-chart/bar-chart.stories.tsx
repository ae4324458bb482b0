import type { Meta, StoryObj } from '@storybook/react-vite';
import { BarChart, type BarChartBar } from './bar-chart.tsx';

const misses: BarChartBar[] = [4, 11, 16, 9, 5].map((value, n) => ({
  label: n < 4 ? `${n}` : 'Lost',
  value,
}));

const meta = {
  title: 'Components/BarChart',
  component: BarChart,
  args: { title: 'Misses in a round', bars: misses, labels: { label: 'Misses' } },
  argTypes: {
    locale: { control: 'select', options: ['en-GB', 'en-US', 'es', 'fr', 'de', 'ar-EG'] },
  },
} satisfies Meta<typeof BarChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const Empty: Story = { args: { bars: misses.map((bar) => ({ ...bar, value: 0 })) } };
export const WithParts: Story = { args: { bars: misses.map((bar, part) => ({ ...bar, part })) } };
export const AgainstExpected: Story = {
  args: {
    title: 'Your dice against fair dice',
    bars: [52, 44, 49, 58, 47, 50].map((value, n) => ({ label: `${n + 1}`, value, expected: 50 })),
    labels: { label: 'Face', value: 'Rolled', expected: 'Fair' },
  },
};
export const InGerman: Story = {
  args: {
    title: 'Würfe',
    lang: 'de',
    locale: 'de',
    bars: [
      { label: 'Pasch', value: 1667 },
      { label: 'Andere', value: 8333 },
    ],
    labels: { label: 'Wurf', value: 'Anzahl' },
  },
};
