import { simon, type SimonOptions, type SimonPad } from '@parlour/core/simon';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useMemo, useReducer, useState, type ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { SimonSequence, SimonWheel } from '../index.ts';

const CENTRE = {
  ready: 'Start',
  showing: 'Watch',
  input: 'Your turn',
  cleared: 'Continue',
  paused: 'Continue',
  over: 'Restart',
};

interface Props extends Pick<SimonOptions, 'mode' | 'pace'> {
  readonly seed: string;
}

function Round({ seed, onRestart, ...options }: Props & { onRestart: () => void }): ReactNode {
  const [state, dispatch] = useReducer(simon.reduce, simon.deal(seed, options), simon.start);
  const view = useMemo(() => simon.view(state), [state]);
  const [lit, setLit] = useState<SimonPad | null>(null);

  // Core has no clock: the app plays the cues, then says that it has.
  useEffect(() => {
    const timers = view.cues.flatMap(({ pad, at, ms }, index) => [
      setTimeout(() => setLit(pad), at),
      setTimeout(() => {
        setLit(null);
        if (index === view.cues.length - 1) dispatch({ type: 'shown' });
      }, at + ms),
    ]);
    return () => timers.forEach(clearTimeout);
  }, [view]);

  return (
    <div style={{ maxWidth: '24rem', margin: 'auto', textAlign: 'center' }}>
      <SimonWheel
        lit={lit ?? view.expected}
        active={view.phase === 'input'}
        dimmed={view.phase === 'showing'}
        right={view.expected}
        wrong={view.mistake?.pad}
        progress={{ done: view.pressed.length, total: view.length }}
        onPress={(pad) => dispatch({ type: 'press', pad })}
        centre={{
          children: CENTRE[view.phase],
          'aria-disabled': view.phase === 'showing' || view.phase === 'input',
          onClick: () => (view.phase === 'over' ? onRestart() : dispatch({ type: 'next' })),
        }}
      />
      <p role="status">{`Level ${view.level}`}</p>
      {view.sequence && <SimonSequence pads={view.sequence} />}
    </div>
  );
}

/** The whole game from `SimonWheel`, core's reducer and `useReducer`. */
function Simon(props: Props): ReactNode {
  const [games, countGame] = useReducer((count: number) => count + 1, 0);
  const dealt = { ...props, seed: `${props.seed}-${games}` };
  return <Round key={JSON.stringify(dealt)} {...dealt} onRestart={countGame} />;
}

const meta = {
  title: 'Games/Simon',
  component: Simon,
  args: { seed: 'parlour', mode: 'classic', pace: 'normal' },
  argTypes: {
    mode: { control: 'inline-radio', options: ['classic', 'reverse'] },
    pace: { control: 'inline-radio', options: ['normal', 'slow'] },
  },
} satisfies Meta<typeof Simon>;

export default meta;

export const Playable: StoryObj<typeof meta> = {};

export const PlayedForARound: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    const first = simon.reduce(simon.start(simon.deal(`${args.seed}-0`)), { type: 'next' });
    const name = new RegExp(`^${simon.view(first).cues[0]?.pad}`, 'i');
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await waitFor(() => canvas.getByRole('button', { name: 'Your turn' }), { timeout: 4000 });
    await userEvent.click(canvas.getByRole('button', { name }));
    await expect(canvas.getByRole('status')).toHaveTextContent('Level 1');
  },
};
