import { createMemoryHost, type Recap } from '@parlour/games/kit';
import { recap } from '@parlour/games/spell/recap';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { screenStory } from '../../../test/screen-story.tsx';
import { spelt, WEEK } from '../../../test/spelling-week.ts';
import './list.css';
import { createRun, NO_PROGRESS, type Progress } from './run.ts';
import { SummaryButton } from './summary-button.tsx';

// The stories share the portal's storage, so this progress is held in memory.
const progress = createMemoryHost({ announce: fn(), reportFailure: fn() }).preference<Progress>({
  kind: 'played',
  game: 'spell',
  defaults: { ...NO_PROGRESS, player: 'Table 2' },
  allowed: {
    player: () => true,
    marks: () => true,
    id: () => true,
    endedOn: () => true,
    namedAt: () => true,
    others: () => true,
  },
});
const run = {
  ...createRun(WEEK, recap as Recap, 'story'),
  progress,
  setPlayer: (player: string) => progress.set({ player }),
  clear: () => progress.set(NO_PROGRESS),
};

export default {
  ...screenStory,
  title: 'Portal/Hand-in',
  tags: ['!autodocs'],
  component: SummaryButton,
} satisfies Meta<typeof SummaryButton>;

export const AFinishedList: StoryObj<typeof SummaryButton> = {
  args: {
    run,
    round: {
      id: 'story',
      origin: { kind: 'list' },
      startedOn: '2026-03-11',
      helped: false,
      draft: null,
      playthrough: spelt(['acident', 'believe', 'separate', 'accident']),
    },
    next: fn(),
    variant: 'primary',
    children: 'Hand in your results',
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hand in your results' }));
    await expect(await canvas.findByText('2 of 3 right first time')).toBeInTheDocument();
  },
};
