import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { Calendar, type CalendarDay, type CalendarProps } from './calendar.tsx';

function Browsable(props: CalendarProps): ReactNode {
  const [cursor, setCursor] = useState(props.cursor);
  return (
    <div style={{ width: 'min(24rem, 90vw)' }}>
      <Calendar {...props} cursor={cursor} onCursorChange={setCursor} />
    </div>
  );
}

function progress(date: string): CalendarDay {
  const done = Number(date.slice(8)) % 5;
  return {
    dots: (['yellow', 'blue', 'green', 'red'] as const).map((dot, n) => (n < done ? dot : null)),
    marked: done > 0,
    description: `${done} of 4 finished`,
  };
}

const meta = {
  title: 'Components/Calendar',
  component: Calendar,
  args: {
    cursor: '2026-03-18',
    today: '2026-03-18',
    min: '2026-01-01',
    max: '2026-03-18',
    onCursorChange: fn(),
    onPick: fn(),
  },
  render: (args) => <Browsable key={args.cursor} {...args} />,
} satisfies Meta<typeof Calendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: '18 March 2026' }).focus();
    await userEvent.keyboard('{ArrowUp}{Enter}');
    await expect(args.onPick).toHaveBeenCalledWith('2026-03-11');
  },
};
export const WithProgress: Story = { args: { dayOf: progress } };
export const InFrench: Story = {
  args: { locale: 'fr', labels: { previous: 'Mois précédent', next: 'Mois suivant' } },
};
