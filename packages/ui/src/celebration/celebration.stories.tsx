import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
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

export const Burst: StoryObj<typeof meta> = { render: () => <Replayable /> };
