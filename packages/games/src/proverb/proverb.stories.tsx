import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { gameArgs, gameArgTypes } from '../../test/story-controls.ts';
import { ProverbGame } from './index.ts';

const meta = {
  title: 'Games/Proverb Puzzle',
  component: ProverbGame,
  args: gameArgs,
  argTypes: gameArgTypes,
  parameters: { types: 'ProverbTypes' },
} satisfies Meta<typeof ProverbGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};
export const InASidebar: Story = { args: { theme: 'light' }, parameters: { width: '20rem' } };

export const PlayedToAWin: Story = {
  args: { options: { proverbs: ['Look before you leap.'] } },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(
      await canvas.findByRole('button', { name: 'Hidden letter, word 1, 1 of 4' }),
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Make your guess NOW' }));
    await userEvent.type(await canvas.findByRole('textbox'), 'look before you leap{Enter}');
    await waitFor(() =>
      expect(args.onEnd).toHaveBeenCalledWith(expect.objectContaining({ status: 'won' })),
    );
  },
};

export const LedOnTheBigScreen: Story = {
  args: { ownsPage: true },
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    const enter = await canvas.findByTitle('Big screen');
    await waitFor(() => expect(enter).toBeEnabled());
    await userEvent.click(enter);
    await userEvent.click(await canvas.findByRole('radio', { name: 'Lead a group' }));
    await userEvent.click(await canvas.findByRole('button', { name: /^Reveal more/ }));
    await expect(canvas.getByRole('button', { name: /^They got it/ })).toBeEnabled();
  },
};
