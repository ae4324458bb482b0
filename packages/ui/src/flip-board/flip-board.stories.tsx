import { proverb } from '@parlour/core/proverb';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { FlipBoard, type FlipBoardProps } from './flip-board.tsx';

/** The board for a text, with every `step`th cell showing. */
function board(text: string, step: number): Pick<FlipBoardProps, 'cells' | 'runsOn'> {
  const start = proverb.start(proverb.deal('story', { proverbs: [text] }));
  const { cells, runsOn } = proverb.view(proverb.reduce(start, { type: 'give-up' }));
  return {
    runsOn,
    cells: cells.map((cell, index) =>
      cell.kind === 'shown' && /\w/.test(cell.char) && (index + 1) % step
        ? { kind: 'hidden' }
        : cell,
    ),
  };
}

const TEXT = "Where there's a will, there's a way.";

const meta = {
  title: 'Components/FlipBoard',
  component: FlipBoard,
  args: { onFlip: fn() },
} satisfies Meta<typeof FlipBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Dealt: Story = {
  args: board(TEXT, Infinity),
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hidden letter, word 1, 1 of 5' }));
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(canvas.getByRole('button', { name: /word 1, 2 of 5/ })).toHaveFocus();
    await expect(args.onFlip).toHaveBeenCalledTimes(2);
  },
};
export const PartlyFlipped: Story = { args: board(TEXT, 3) };
export const NoFlipsLeft: Story = { args: { ...board(TEXT, 2), spent: true } };
export const Solved: Story = { args: board(TEXT, 1) };
export const BeforeTheDeal: Story = {};
export const LongWordOnAPhone: Story = {
  args: { ...board('Procrastination is the thief of time.', 1), ripple: true },
  render: (args) => (
    <div style={{ maxWidth: 312 }}>
      <FlipBoard {...args} />
    </div>
  ),
};
