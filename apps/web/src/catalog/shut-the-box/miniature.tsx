import { Die, NumberCard, Tray } from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/tray.css';
import type { ReactNode } from 'react';
import './miniature.css';

const STATES = [
  'open',
  'open',
  'flipped',
  'shut',
  'flipped',
  'open',
  'open',
  'shut',
  'open',
] as const;

export function ShutTheBoxMiniature(): ReactNode {
  const cards = STATES.map((state, index) => (
    <NumberCard key={index} value={index + 1} state={state} />
  ));
  return (
    <Tray className="box-miniature" cards={cards} oneRow>
      <Die value={6} />
      <Die value={2} />
    </Tray>
  );
}
