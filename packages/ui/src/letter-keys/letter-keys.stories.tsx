import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LetterKeys } from './letter-keys.tsx';

const rows = (...keys: string[]): string[][] => keys.map((row) => row.split(''));

const meta = {
  title: 'Components/LetterKeys',
  component: LetterKeys,
  args: { right: [], wrong: [], disabled: false, onPress: fn() },
  argTypes: {
    lang: { control: 'select', options: ['en', 'de', 'tr', 'el', 'ru', 'he', 'ar'] },
    dir: { control: 'inline-radio', options: ['ltr', 'rtl'] },
  },
  parameters: { width: '42rem' },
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
export const Turkish: Story = {
  args: { lang: 'tr', letters: 'abcçdefgğhıijklmnoöprsştuüvyz'.split('') },
};
export const GermanKeyboard: Story = {
  args: { lang: 'de', rows: rows('qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß') },
};
export const RussianKeyboardOnAPhone: Story = {
  args: {
    lang: 'ru',
    rows: rows('йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'),
    right: ['о'],
    wrong: ['ж'],
  },
  parameters: { width: '18.5rem' },
};
export const Hebrew: Story = {
  args: { lang: 'he', dir: 'rtl', letters: 'אבגדהוזחטיכלמנסעפצקרשת'.split('') },
};
