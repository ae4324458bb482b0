import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LetterKeys } from './letter-keys.tsx';

const meta = {
  title: 'Components/LetterKeys',
  component: LetterKeys,
  args: { right: [], wrong: [], disabled: false, onPress: fn() },
  render: (args) => (
    <LetterKeys data-parlour-accent="blue" style={{ maxWidth: '42rem' }} {...args} />
  ),
} satisfies Meta<typeof LetterKeys>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Untried: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'K' }));
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(args.onPress).toHaveBeenCalledWith('k');
    await expect(args.onPress).toHaveBeenLastCalledWith('l');
  },
};
export const RightAndWrong: Story = { args: { right: ['a', 'n'], wrong: ['e', 's', 't'] } };
export const Suggested: Story = { args: { ...RightAndWrong.args, suggested: ['b'] } };
export const Disabled: Story = { args: { ...RightAndWrong.args, disabled: true } };
