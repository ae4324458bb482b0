import '@parlour/ui/styles/segmented.css';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { screenStory } from '../../../test/screen-story.tsx';
import '../../shell/page-layout.css';
import './create.css';
import { BLANK } from './drafts.ts';
import { Editor } from './editor.tsx';

function Pasted({
  text,
  onSave,
}: {
  readonly text: string;
  readonly onSave: () => void;
}): ReactNode {
  const [draft, setDraft] = useState({ ...BLANK, text });
  return (
    <div className="page-column create">
      <Editor
        draft={draft}
        onChange={(changes) => setDraft({ ...draft, ...changes })}
        onSave={onSave}
      />
    </div>
  );
}

export default {
  ...screenStory,
  title: 'Portal/List preview',
  tags: ['!autodocs'],
  component: Pasted,
} satisfies Meta<typeof Pasted>;

export const ATableWithQuestions: StoryObj<typeof Pasted> = {
  args: {
    text: 'Weather\ngale;noun;a very strong wind\nthaw;verb;to melt slowly\nmuggy;adj;warm and damp\n42;noun;a number',
    onSave: fn(),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('radio', { name: 'No, leave it out' }));
    await expect(await canvas.findByText('3 words.')).toBeInTheDocument();
  },
};
