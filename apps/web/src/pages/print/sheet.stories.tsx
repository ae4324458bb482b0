import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps, ReactNode } from 'react';
import { screenStory } from '../../../test/screen-story.tsx';
import { WEEK } from '../../../test/spelling-week.ts';
import { Sheet } from './sheet.tsx';
import './worksheets.css';

function Pages(props: ComponentProps<typeof Sheet>): ReactNode {
  return (
    <div className="worksheets-preview">
      <Sheet {...props} isKey={false} />
      <Sheet {...props} isKey />
    </div>
  );
}

export default {
  ...screenStory,
  title: 'Portal/Worksheet',
  tags: ['!autodocs'],
  component: Pages,
} satisfies Meta<typeof Pages>;

export const WithItsKey: StoryObj<typeof Pages> = {
  args: { source: { ...WEEK, id: 'week', game: 'word' }, task: 'letters', seed: 'parlour' },
};
