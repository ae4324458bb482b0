import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { gameArgs, gameArgTypes } from '../../test/story-controls.ts';
import { SimonGame } from './index.ts';

const meta = {
  title: 'Games/Simon',
  component: SimonGame,
  args: gameArgs,
  argTypes: { ...gameArgTypes, hints: { control: false } },
  parameters: { types: 'SimonTypes' },
} satisfies Meta<typeof SimonGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};
export const SlowAndForgiving: Story = {
  args: { options: { pace: 'slow', forgiving: true, goal: 8 } },
};

export const PlayedForARound: Story = {
  args: { sound: false },
  async play({ canvas, canvasElement, userEvent }) {
    // A light can come and go between two polls, so it is watched for.
    let lit = '';
    const watcher = new MutationObserver(() => {
      lit ||= canvasElement.querySelector('[data-state=lit]')?.getAttribute('aria-label') ?? '';
    });
    watcher.observe(canvasElement, { subtree: true, attributeFilter: ['data-state'] });
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await canvas.findByRole('button', { name: 'Your turn' }, { timeout: 10_000 });
    watcher.disconnect();
    await userEvent.click(canvas.getByRole('button', { name: lit }));
    await waitFor(
      () => expect(canvas.getByRole('button', { name: /Continue|Watch/ })).toBeVisible(),
      { timeout: 5000 },
    );
  },
};
