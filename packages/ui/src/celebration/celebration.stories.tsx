import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Celebration } from './celebration.tsx';
import Bursts from './bursts.example.tsx';
import burstsSource from './bursts.example.tsx?raw';

const meta = {
  title: 'Components/Celebration',
  component: Celebration,
  args: { contained: false },
  parameters: {
    example: { component: Bursts, source: burstsSource },
    controls: { include: ['contained'] },
  },
} satisfies Meta<typeof Celebration>;
export default meta;

export const Burst: StoryObj<typeof meta> = {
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

export const Contained: StoryObj<typeof meta> = { args: { contained: true } };
