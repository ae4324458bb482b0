import { shutTheBox, type ShutTheBoxOptions } from '@parlour/core/shut-the-box';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useReducer, useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { Button, Die, NumberCard, Tray } from '../index.ts';

interface GameProps extends ShutTheBoxOptions {
  /** Any text. The same seed always rolls the same dice. */
  readonly seed: string;
}

function Game({ seed, ...options }: GameProps): ReactNode {
  const deal = shutTheBox.deal(seed, options);
  const [state, dispatch] = useReducer(shutTheBox.reduce, deal, shutTheBox.start);
  // Cards flipped this turn are passing input: the rules hear of them only when it ends.
  const [flipped, setFlipped] = useState<readonly number[]>([]);
  const view = shutTheBox.view(state);
  const shut = { type: 'shut', tiles: flipped } as const;

  const cards = Array.from({ length: view.tiles }, (_, index) => index + 1).map((card) => {
    const others = flipped.filter((other) => other !== card);
    const whileOpen = flipped.includes(card) ? 'flipped' : 'open';
    return (
      <NumberCard
        key={card}
        value={card}
        state={view.open.includes(card) ? whileOpen : 'shut'}
        disabled={view.phase !== 'shut'}
        onClick={() => setFlipped(whileOpen === 'open' ? [...others, card] : others)}
      />
    );
  });
  const dice =
    view.phase === 'roll' ? [null, null].slice(-Math.max(...view.diceAllowed)) : view.dice;
  const words = {
    roll: 'Roll the dice.',
    shut: `Flip cards that add up to ${view.total}.`,
    over: view.status === 'won' ? 'You shut the box!' : `Game over. You score ${view.score}.`,
  };

  function endTurn(): void {
    dispatch(shut);
    setFlipped([]);
  }

  return (
    <div data-parlour-accent="green" style={{ maxWidth: '44rem', textAlign: 'center' }}>
      <Tray cards={cards}>
        {dice.map((value, index) => (
          <Die key={index} value={value} rolling={value !== null} />
        ))}
      </Tray>
      <p role="status">{words[view.phase]}</p>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: '0.5rem', justifyContent: 'center' }}>
        {view.diceAllowed.map((count) => (
          <Button
            key={count}
            variant="primary"
            disabled={view.phase !== 'roll'}
            onClick={() => dispatch({ type: 'roll', dice: count })}
          >
            {count === 1 ? 'Roll One Die' : 'Roll Dice'}
          </Button>
        ))}
        <Button disabled={shutTheBox.refusal(state, shut) !== null} onClick={endTurn}>
          End Turn
        </Button>
      </div>
    </div>
  );
}

const meta = {
  title: 'Games/Shut the Box',
  component: Game,
  args: { seed: 'parlour', tiles: 9, oneDie: 'low-total', scoring: 'golf' },
  argTypes: {
    tiles: { control: 'inline-radio', options: [9, 10, 12] },
    oneDie: { control: 'inline-radio', options: ['low-total', 'high-shut', 'never'] },
    scoring: { control: 'inline-radio', options: ['golf', 'missionary', 'digital'] },
  },
  // A change of seed or rules starts a new game.
  render: (args) => <Game key={JSON.stringify(args)} {...args} />,
} satisfies Meta<typeof Game>;

export default meta;

/** The pieces wired to `@parlour/core` with `useReducer`. */
export const Playable: StoryObj<typeof meta> = {};

export const PlayedForATurn: StoryObj<typeof meta> = {
  async play({ args: { seed, ...options }, canvas, userEvent }) {
    const start = shutTheBox.start(shutTheBox.deal(seed, options));
    const [cards = []] = shutTheBox.view(shutTheBox.reduce(start, { type: 'roll' })).choices;
    const press = (name: string): Promise<void> =>
      userEvent.click(canvas.getByRole('button', { name }));
    await press('Roll Dice');
    for (const card of cards) await press(`Card ${card}`);
    await press('End Turn');
    await expect(canvas.getAllByRole('button', { name: /shut$/ })).toHaveLength(cards.length);
  },
};
