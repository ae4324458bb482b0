import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { gameArgs, gameArgTypes } from '../../test/story-controls.ts';
import { WordGame } from './index.ts';

const meta = {
  title: 'Games/Word Puzzle',
  component: WordGame,
  args: gameArgs,
  argTypes: gameArgTypes,
  parameters: { types: 'WordTypes' },
} satisfies Meta<typeof WordGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};
export const DailyWithNoHints: Story = { args: { seed: undefined, daily: 'today', hints: false } };
export const OwnWords: Story = {
  args: { options: { words: ['otter', 'heron', 'badger'], mode: 'relaxed', clue: 'By the river' } },
};

export const PlayedToAWin: Story = {
  args: { options: { words: ['banana'], mode: 'classic' } },
  async play({ args, canvas, canvasElement, userEvent }) {
    await waitFor(() =>
      expect(canvasElement.querySelector('[data-status=playing]')).not.toBeNull(),
    );
    for (const name of ['A', 'Z', 'N', 'B'])
      await userEvent.click(canvas.getByRole('button', { name }));
    await waitFor(() =>
      expect(args.onEnd).toHaveBeenCalledWith(expect.objectContaining({ status: 'won' })),
    );
  },
};
