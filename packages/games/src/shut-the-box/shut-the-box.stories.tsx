import { load, shutTheBox } from '@parlour/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { gameArgs, gameArgTypes } from '../../test/story-controls.ts';
import { ShutTheBoxGame } from './index.ts';

const meta = {
  title: 'Games/Shut the Box',
  component: ShutTheBoxGame,
  args: gameArgs,
  argTypes: gameArgTypes,
  parameters: { types: 'ShutTheBoxTypes' },
} satisfies Meta<typeof ShutTheBoxGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};
export const TwelveCards: Story = { args: { options: { tiles: 12, oneDie: 'high-shut' } } };

export const PlayedForATurn: Story = {
  args: { options: { tiles: 9 } },
  async play({ args, canvas, userEvent }) {
    const press = async (name: string): Promise<void> => {
      const button = await canvas.findByRole('button', { name });
      await waitFor(() => expect(button.matches(':disabled, [aria-disabled=true]')).toBe(false), {
        timeout: 5000,
      });
      await userEvent.click(button);
    };
    await press('Roll Dice');
    await waitFor(() => expect(args.onMove).toHaveBeenCalled());
    const loaded = load(shutTheBox, gameArgs.onMove.mock.lastCall?.[0]);
    const [cards = []] = loaded.ok ? shutTheBox.view(loaded.playthrough.state).choices : [];
    for (const card of cards) await press(`Card ${card}`);
    await press('End Turn');
    await expect(await canvas.findAllByRole('button', { name: /, shut$/ })).toHaveLength(
      cards.length,
    );
  },
};
