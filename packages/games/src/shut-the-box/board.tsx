import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Die, NumberCard, Tray } from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/tray.css';
import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import './board.css';
import { boxCatalogue } from './catalogue.ts';

interface BoardProps {
  readonly view: ShutTheBoxView;
  readonly flipped?: readonly number[];
  readonly hinted?: readonly number[];
  readonly rolling?: boolean;
  /** Without it, the board is only to be looked at. */
  readonly onFlip?: (card: number) => void;
  /** A line along the foot of the felt. */
  readonly note?: string;
}

function Figure({ name, value }: { readonly name: string; readonly value: string }): ReactNode {
  return (
    <p className="box-figure" data-long={value.length > 4 || undefined}>
      <span>{name}</span> <b>{value}</b>
    </p>
  );
}

export function Board({ view, flipped, hinted, rolling, onFlip, note }: BoardProps): ReactNode {
  const t = useText(boxCatalogue);
  const rolled = view.phase !== 'roll';
  // Between turns the dice are blank, so that an old roll is never taken for the next.
  const dice = rolled ? view.dice : Array<null>(Math.max(...view.diceAllowed)).fill(null);
  const cards = Array.from({ length: view.tiles }, (_, index) => {
    const card = index + 1;
    const whileOpen = flipped?.includes(card) ? 'flipped' : 'open';
    const isOpen = view.open.includes(card);
    const isHinted = hinted?.includes(card);
    const name = isHinted ? t('cardSuggested', { value: card }) : t('card', { value: card });
    return (
      <NumberCard
        key={card}
        value={card}
        label={isOpen ? name : t('cardShut', { value: card })}
        state={isOpen ? whileOpen : 'shut'}
        hinted={isHinted}
        disabled={!onFlip}
        aria-disabled={!rolled || undefined}
        tabIndex={rolled ? undefined : -1}
        onClick={() => onFlip?.(card)}
      />
    );
  });

  return (
    <Tray
      cards={cards}
      className="box-board"
      labels={{ cards: t('cards') }}
      data-note={note ? '' : undefined}
    >
      <Figure name={t('score')} value={`${view.score}`} />
      <div className="box-dice">
        {dice.map((value, index) => (
          <Die
            key={index}
            value={value}
            rolling={rolling}
            label={value === null ? t('dieUnrolled') : t('die', { value })}
          />
        ))}
      </div>
      <Figure name={t('total')} value={rolled && !rolling ? `${view.total}` : '–'} />
      {note && <p className="box-felt-note">{note}</p>}
    </Tray>
  );
}
