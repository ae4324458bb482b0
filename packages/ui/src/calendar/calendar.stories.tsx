import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Calendar } from './calendar.tsx';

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
  parameters: { state: { cursor: 'onCursorChange' }, width: '24rem' },
  argTypes: {
    locale: { control: 'select', options: ['en-GB', 'en-US', 'es', 'fr', 'de', 'ar-EG'] },
  },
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
export const WithProgress: Story = {
  args: {
    dayOf: (date) => ({
      dots: ['yellow', 'blue', date.endsWith('3') ? null : 'green'],
      marked: !date.endsWith('3'),
      description: date.endsWith('3') ? '2 of 3 finished' : 'All finished',
    }),
  },
};
export const InFrench: Story = {
  args: { lang: 'fr', locale: 'fr', labels: { previous: 'Mois précédent', next: 'Mois suivant' } },
};
