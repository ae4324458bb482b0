import { Die, FlipCell, NumberCard, SimonWheel, TileRack, Tray } from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/flip-cell.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/simon-wheel.css';
import '@parlour/ui/styles/tile-rack.css';
import '@parlour/ui/styles/tray.css';
import type { ComponentType, CSSProperties, ReactNode } from 'react';
import { portalText } from '../shell/text.ts';
import type { GameId } from './games.ts';
import './miniatures.css';

const t = portalText('catalog');

/** Two rows of seven cells. "_" is a hidden letter. */
const CELLS = t('proverbMiniature');

function ProverbMiniature(): ReactNode {
  return (
    <div className="proverb-miniature">
      {Array.from(CELLS, (char, index) => (
        <FlipCell
          key={index}
          kind={char === ' ' ? 'empty' : char === '_' ? 'hidden' : 'shown'}
          char={char}
        />
      ))}
    </div>
  );
}

const LETTERS = Array.from(t('wordMiniature'), (char) => (char === '_' ? null : char));
const SIZE = { width: '88cqw', '--pl-rack-height': '44cqw' } as CSSProperties;

function WordMiniature(): ReactNode {
  return <TileRack letters={LETTERS} style={SIZE} />;
}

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

function ShutTheBoxMiniature(): ReactNode {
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

function SimonMiniature(): ReactNode {
  return (
    <div className="simon-miniature">
      <SimonWheel lit="red" progress={{ done: 3, total: 5 }} />
    </div>
  );
}

/** A still picture of each game that has one. */
export const miniatures: Readonly<Partial<Record<GameId, ComponentType>>> = {
  proverb: ProverbMiniature,
  word: WordMiniature,
  'shut-the-box': ShutTheBoxMiniature,
  simon: SimonMiniature,
};
