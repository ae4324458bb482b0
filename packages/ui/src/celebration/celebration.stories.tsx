import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button } from '../button/button.tsx';
import { Celebration } from './celebration.tsx';

function Replayable(): ReactNode {
  const [bursts, setBursts] = useState(0);
  return (
    <div style={{ minHeight: '20rem' }}>
      <Button onClick={() => setBursts(bursts + 1)}>Again</Button>
      <Celebration key={bursts} />
    </div>
  );
}

const meta = { title: 'Components/Celebration', component: Celebration } satisfies Meta<
  typeof Celebration
>;
export default meta;

export const Burst: StoryObj<typeof meta> = {
  render: () => <Replayable />,
  async play({ canvas, canvasElement, globals, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Again' }));
    const still =
      globals.motion === 'reduced' || matchMedia('(prefers-reduced-motion: reduce)').matches;
    await waitFor(
      () => expect(canvasElement.querySelectorAll('.pl-celebration')).toHaveLength(still ? 0 : 1),
      { timeout: 10_000 },
    );
  },
};
