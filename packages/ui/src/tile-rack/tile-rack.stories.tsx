import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TileRack } from './tile-rack.tsx';
import TurningTiles from './turning.example.tsx';
import turningTilesSource from './turning.example.tsx?raw';

const tiles = (text: string): (string | null)[] =>
  text.split('').map((char) => (char === '_' ? null : char));

const meta = {
  title: 'Components/TileRack',
  component: TileRack,
  args: { letters: tiles('_ineapple'), missed: [] },
  parameters: { width: '42rem' },
  argTypes: {
    lang: { control: 'select', options: ['en', 'de', 'tr', 'el', 'ru', 'he', 'ar'] },
    dir: { control: 'inline-radio', options: ['ltr', 'rtl'] },
  },
} satisfies Meta<typeof TileRack>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstLetterHidden: Story = {};
export const Empty: Story = { args: { letters: [] } };
export const FaceDown: Story = { args: { letters: tiles('______') } };
export const Missed: Story = { args: { letters: tiles('banana'), missed: [0, 2, 4] } };
export const Phrase: Story = { args: { letters: tiles('_rème _r_lée for 2') } };
export const HundredCharacters: Story = {
  args: { letters: tiles('a l_ng phr_se wraps to fit '.repeat(4).slice(0, 100)) },
};
export const Turkish: Story = { args: { lang: 'tr', letters: tiles('ış_klı şiir') } };
export const Greek: Story = { args: { lang: 'el', letters: tiles('ήλ_ος') } };
export const Hebrew: Story = { args: { lang: 'he', dir: 'rtl', letters: ['שָׁ', null, 'וֹ', 'ם'] } };
export const FillingAScreen: Story = { args: { fill: true } };

export const Turning: Story = {
  parameters: {
    example: { component: TurningTiles, source: turningTilesSource },
    controls: { include: [] },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByRole('img')).toHaveAccessibleName(
      'Word: blank, A, blank, A, blank, A',
    );
  },
};
