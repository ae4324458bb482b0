import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect } from 'storybook/test';
import { screenStory } from '../../../test/screen-story.tsx';
import { RESULT_FORMAT, type Summary } from '../../storage/summary.ts';
import { useRecaps } from '../results/recaps.ts';
import { Finale } from './finale.tsx';
import { dailyResultsOf } from './progress.ts';

const day = '2026-03-11';
const RESULTS: Pick<Summary, 'game' | 'outcome' | 'medal'>[] = [
  { game: 'proverb', outcome: { kind: 'solved', stars: 3 }, medal: 'gold' },
  { game: 'word', outcome: { kind: 'found', misses: 2 }, medal: 'silver' },
  { game: 'shut-the-box', outcome: { kind: 'planned', undos: 0 }, medal: 'gold' },
  { game: 'simon', outcome: { kind: 'level', level: 9 }, medal: 'bronze' },
];
const results = RESULTS.map((result): Summary => ({
  format: RESULT_FORMAT,
  id: result.game,
  mode: 'daily',
  origin: 'daily',
  day,
  startedOn: day,
  finishedAt: 0,
  status: 'won',
  helped: false,
  facts: {},
  ...result,
}));
const progress = { ...dailyResultsOf(results), current: 4, longest: 4, open: [], saver: undefined };

function Card(): ReactNode {
  const recaps = useRecaps();
  return recaps && <Finale day={day} progress={progress} recaps={recaps} />;
}

export default {
  ...screenStory,
  title: 'Portal/The day’s card',
  id: 'portal-day-card',
  tags: ['!autodocs'],
  component: Card,
} satisfies Meta<typeof Card>;

export const FourMedals: StoryObj<typeof Card> = {
  parameters: { width: '28rem' },
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(4);
  },
};
