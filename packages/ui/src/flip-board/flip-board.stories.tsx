import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { FlipBoardCell } from './cells.ts';
import { FlipBoard } from './flip-board.tsx';
import RevealingBoard from './revealing.example.tsx';
import revealingBoardSource from './revealing.example.tsx?raw';

/** Cells for up to two rows, each centred. An underscore is a hidden letter. */
function board(...rows: string[]): FlipBoardCell[] {
  const text = rows.map((row) => row.padStart(25 + row.length / 2).padEnd(50)).join('');
  return Array.from(text.trimEnd(), (char) =>
    char === ' ' ? { kind: 'empty' } : char === '_' ? { kind: 'hidden' } : { kind: 'shown', char },
  );
}

const SOLVED = board("Where there's a will,", "there's a way.");

const meta = {
  title: 'Components/FlipBoard',
  component: FlipBoard,
  args: { onFlip: fn() },
  argTypes: {
    lang: { control: 'select', options: ['en', 'de', 'tr', 'el', 'ru', 'he', 'ar'] },
    dir: { control: 'inline-radio', options: ['ltr', 'rtl'] },
  },
} satisfies Meta<typeof FlipBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Dealt: Story = {
  args: { cells: board("_____ _____'_ _ ____,", "_____'_ _ ___.") },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hidden letter, word 1, 1 of 5' }));
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(canvas.getByRole('button', { name: /word 1, 2 of 5/ })).toHaveFocus();
    await expect(args.onFlip).toHaveBeenCalledTimes(2);
  },
};
export const PartlyFlipped: Story = {
  args: { cells: board("W__r_ _h__e'_ a __l_,", "t__r_'s _ _a_.") },
};
export const NoFlipsLeft: Story = { args: { ...PartlyFlipped.args, spent: true } };
export const Solved: Story = { args: { cells: SOLVED } };
export const BeforeTheDeal: Story = {};
export const LongWordOnAPhone: Story = {
  args: { cells: board('Procrastination is the thief of time.') },
  parameters: { width: '19.5rem' },
};
export const Revealing: Story = {
  args: { ripple: true },
  parameters: {
    example: { component: RevealingBoard, source: revealingBoardSource },
    controls: { include: ['ripple'] },
  },
};

/** What is typed shows in the cells. Here a slip disagrees with the K. */
export const Typed: Story = {
  args: {
    cells: [
      { kind: 'shown', char: 'L', typed: 'l' },
      { kind: 'hidden', typed: 'o' },
      { kind: 'hidden', typed: 'o' },
      { kind: 'shown', char: 'k', typed: 'j' },
      { kind: 'empty' },
      { kind: 'hidden', typed: 'u' },
      { kind: 'hidden' },
    ],
  },
  parameters: { width: '30rem' },
};
export const Turkish: Story = { args: { lang: 'tr', cells: board('Vakit nak_ttir.') } };
export const German: Story = { args: { lang: 'de', cells: board('Ohne Fleiß k_in Preis.') } };
export const Greek: Story = { args: { lang: 'el', cells: board('Κάλλιο αργά π_ρά ποτέ.') } };
export const Russian: Story = {
  args: { lang: 'ru', cells: board('Тише едешь,', 'дал_ше будешь.') },
};
export const Hebrew: Story = { args: { lang: 'he', dir: 'rtl', cells: board('אין חדש ת_ת השמש') } };
export const Arabic: Story = {
  args: { lang: 'ar', dir: 'rtl', cells: board('الصبر مف_اح الفرج') },
};
export const FillingAScreen: Story = { args: { cells: SOLVED, fill: true } };
