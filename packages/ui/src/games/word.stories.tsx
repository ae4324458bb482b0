import { starterWords, word, type WordMode } from '@parlour/core/word';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useReducer, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { GuessesLeft, LetterKeys, TileRack } from '../index.ts';

interface GameProps {
  /** Any text. The same seed draws the same word. */
  readonly seed: string;
  /** How much is hidden, and how many guesses there are. */
  readonly mode: WordMode;
  /** The list to draw from. */
  readonly words: readonly string[];
}

const column = { display: 'grid', gap: '1rem', justifyItems: 'center', maxWidth: '42rem' };

function WordGame({ seed, mode, words }: GameProps): ReactNode {
  const [state, dispatch] = useReducer(word.reduce, word.deal(seed, { mode, words }), word.start);
  const view = word.view(state);
  const messages = {
    playing: 'Pick a letter.',
    won: `Congratulations! The word is ${view.made}.`,
    lost: `Not this time. The word was ${view.answer}.`,
  };
  return (
    <div data-parlour-accent="blue" style={column}>
      <TileRack letters={view.letters} missed={view.missed} />
      {mode !== 'first-letter' && (
        <GuessesLeft left={view.guessesLeft} total={view.guessesAllowed} />
      )}
      <output>{messages[view.status]}</output>
      <LetterKeys
        right={view.right}
        wrong={view.tried.filter((letter) => !view.right.includes(letter))}
        disabled={view.status !== 'playing'}
        onPress={(letter) => dispatch({ type: 'guess', letter })}
      />
    </div>
  );
}

const meta = {
  title: 'Games/Word Puzzle',
  component: WordGame,
  args: { seed: 'parlour', mode: 'classic', words: starterWords },
  argTypes: { mode: { control: 'inline-radio', options: ['first-letter', 'classic', 'relaxed'] } },
  render: (args) => <WordGame key={JSON.stringify(args)} {...args} />,
} satisfies Meta<typeof WordGame>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};
export const PlayedToAWin: Story = {
  args: { words: ['banana'] },
  async play({ canvas, userEvent }) {
    for (const name of ['A', 'Z', 'N', 'B']) {
      await userEvent.click(canvas.getByRole('button', { name }));
    }
    await expect(canvas.getByRole('status')).toHaveTextContent('The word is banana.');
    await expect(canvas.getByText('3 guesses left')).toBeVisible();
  },
};
