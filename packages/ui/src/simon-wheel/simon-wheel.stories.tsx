import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { SimonWheel } from './simon-wheel.tsx';

const pad = { control: 'select', options: [null, 'green', 'red', 'yellow', 'blue'] } as const;

const meta = {
  title: 'Components/SimonWheel',
  component: SimonWheel,
  args: { onPress: fn(), keyHints: { green: 'Q', red: 'W', yellow: 'A', blue: 'S' } },
  argTypes: {
    lit: pad,
    right: pad,
    wrong: pad,
    beat: { control: { type: 'range', min: 0, max: 20 } },
  },
  parameters: { width: '24rem' },
} satisfies Meta<typeof SimonWheel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = { args: { centre: { children: 'Start', onClick: fn() } } };

export const Watching: Story = {
  args: { lit: 'red', dimmed: true, centre: { children: 'Watch', 'aria-disabled': true } },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Red' }));
    await expect(args.onPress).not.toHaveBeenCalled();
  },
};

export const YourTurn: Story = {
  args: {
    active: true,
    progress: { done: 3, total: 7 },
    centre: { children: 'Your turn', 'aria-disabled': true },
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Blue' }));
    await expect(args.onPress).toHaveBeenCalledWith('blue');
  },
};

export const Mistake: Story = {
  args: {
    lit: 'green',
    right: 'green',
    wrong: 'yellow',
    dimmed: true,
    centre: { children: 'Restart', onClick: fn() },
  },
};

/** With no `onPress` and no `centre` there is nothing to operate. */
export const Picture: Story = { args: { lit: 'yellow', onPress: undefined } };
export const FillingAScreen: Story = { args: { ...Ready.args, fill: true } };
