import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Die, NumberCard, Tray } from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/tray.css';
import type { ReactNode } from 'react';
import './board.css';

interface BoardProps {
  readonly view: ShutTheBoxView;
  readonly flipped?: readonly number[];
  readonly hinted?: readonly number[];
  readonly rolling?: boolean;
  /** Without it, the board is only to be looked at. */
  readonly onFlip?: (card: number) => void;
  /** Anything more to lay on the felt. */
  readonly children?: ReactNode;
}

function Figure({ name, value }: { readonly name: string; readonly value: string }): ReactNode {
  return (
    <p className="box-figure" data-long={value.length > 4 || undefined}>
      <span>{name}</span> <b>{value}</b>
    </p>
  );
}

export function Board({ view, flipped, hinted, rolling, onFlip, children }: BoardProps): ReactNode {
  const rolled = view.phase !== 'roll';
  // Between turns the dice are blank, so that an old roll is never taken for the next.
  const dice = rolled ? view.dice : Array<null>(Math.max(...view.diceAllowed)).fill(null);
  const cards = Array.from({ length: view.tiles }, (_, index) => {
    const card = index + 1;
    const whileOpen = flipped?.includes(card) ? 'flipped' : 'open';
    return (
      <NumberCard
        key={card}
        value={card}
        state={view.open.includes(card) ? whileOpen : 'shut'}
        hinted={hinted?.includes(card)}
        disabled={!onFlip}
        aria-disabled={!rolled || undefined}
        tabIndex={rolled ? undefined : -1}
        onClick={() => onFlip?.(card)}
      />
    );
  });

  return (
    <Tray cards={cards} className="box-board">
      <Figure name="Score" value={`${view.score}`} />
      <div className="box-dice">
        {dice.map((value, index) => (
          <Die key={index} value={value} rolling={rolling} />
        ))}
      </div>
      <Figure name="Total" value={rolled && !rolling ? `${view.total}` : '–'} />
      {children}
    </Tray>
  );
}
