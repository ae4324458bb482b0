import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { Button } from '../button/button.tsx';
import { TileRack } from './tile-rack.tsx';

const tiles = (text: string): (string | null)[] =>
  text.split('').map((char) => (char === '_' ? null : char));

const meta = {
  title: 'Components/TileRack',
  component: TileRack,
  args: { letters: tiles('_ineapple'), missed: [] },
  decorators: [(Story) => <div style={{ maxWidth: '42rem' }}>{Story()}</div>],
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

function Turner(): ReactNode {
  const [found, setFound] = useState(false);
  return (
    <>
      <TileRack letters={tiles(found ? '_a_a_a' : '______')} />
      <Button onClick={() => setFound(!found)}>{found ? 'Hide the A' : 'Find the A'}</Button>
    </>
  );
}

export const Turning: Story = {
  render: () => <Turner />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByRole('img')).toHaveAccessibleName(
      'Word: blank, A, blank, A, blank, A',
    );
  },
};
