import { proverb, standardProverbs } from '@parlour/core/proverb';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useReducer, useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { Button, Celebration, FlipBoard, Stars } from '../index.ts';

interface GameProps {
  /** Any text. The same seed draws the same proverb. */
  readonly seed: string;
  /** The list to draw from. */
  readonly proverbs: readonly string[];
}

const row = { display: 'flex', flexWrap: 'wrap', gap: '0.75rem', alignItems: 'center' } as const;

function ProverbGame({ seed, proverbs }: GameProps): ReactNode {
  const [state, dispatch] = useReducer(
    proverb.reduce,
    proverb.deal(seed, { proverbs }),
    proverb.start,
  );
  const [text, setText] = useState('');
  const view = proverb.view(state);
  const playing = view.status === 'playing';
  return (
    <div style={{ display: 'grid', gap: '1rem', justifyItems: 'center' }}>
      <FlipBoard
        cells={view.cells}
        runsOn={view.runsOn}
        spent={view.flipsLeft === 0}
        ripple={!playing}
        onFlip={(index) => dispatch({ type: 'flip', index })}
      />
      <output>
        {view.answer ?? `Flips left: ${view.flipsLeft}. Guesses left: ${view.guessesLeft}.`}
      </output>
      {playing && (
        <form
          style={row}
          onSubmit={(event) => {
            event.preventDefault();
            dispatch({ type: 'guess', text });
          }}
        >
          <label style={row}>
            Your guess
            <input
              value={text}
              onChange={(event) => setText(event.target.value)}
              style={{ font: 'inherit', padding: '0.5rem' }}
            />
          </label>
          <Button type="submit" variant="primary">
            Submit guess
          </Button>
          <Button onClick={() => dispatch({ type: 'give-up' })}>Give up</Button>
        </form>
      )}
      {view.stars !== null && (
        <div style={{ width: '100%' }}>
          <Stars count={view.stars} />
          <Celebration />
        </div>
      )}
    </div>
  );
}

const meta = {
  title: 'Games/Proverb Puzzle',
  component: ProverbGame,
  args: { seed: 'parlour', proverbs: standardProverbs },
  render: (args) => <ProverbGame key={JSON.stringify(args)} {...args} />,
} satisfies Meta<typeof ProverbGame>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Playable: Story = {};
export const PlayedToAWin: Story = {
  args: { proverbs: ['Look before you leap.'] },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hidden letter, word 1, 1 of 4' }));
    await userEvent.type(canvas.getByLabelText('Your guess'), 'look before you leap{Enter}');
    await expect(canvas.getByRole('img', { name: '7 stars' })).toBeInTheDocument();
  },
};
