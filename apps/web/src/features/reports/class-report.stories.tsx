import { save } from '@parlour/core';
import { spell } from '@parlour/core/spell';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screenStory } from '../../../test/screen-story.tsx';
import { spelt, WEEK } from '../../../test/spelling-week.ts';
import { ClassReport } from './class-report.tsx';

const TRIES = {
  'Table 1': ['accident', 'believe', 'separate'],
  'Table 2': ['acident', 'beleive', 'separate', 'accident', 'believe'],
  'Table 3': ['accident', 'beleive', 'hint', 'separate', 'belive', 'believe'],
  'Table 4': ['accident'],
};
const pupils = Object.entries(TRIES).map(([name, tries]) => ({
  name,
  results: [{ save: save(spell, spelt(tries)), helped: false }],
}));

export default {
  ...screenStory,
  title: 'Portal/Class report',
  tags: ['!autodocs'],
  component: ClassReport,
} satisfies Meta<typeof ClassReport>;

export const ASpellingWeek: StoryObj<typeof ClassReport> = {
  args: { results: { ...WEEK, pupils } },
};
